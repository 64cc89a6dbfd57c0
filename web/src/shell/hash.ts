import { batch, effect, signal, type Signal } from '@preact/signals';

interface Entry {
  text: () => string;
  read: (text: string | null) => void;
}

const entries = signal(new Map<string, Entry>());
const inAddress = () => new URLSearchParams(location.hash.slice(1));
// Browsers limit how often a page may change its address.
const settleMs = 350;
let timer = 0;

/** A signal that is kept in the address, so that a reload or a link brings it back. `parse` gives undefined for text that makes no sense. */
export function hashed<T>(name: string, fallback: T, parse: (text: string) => T | undefined, print: (value: NonNullable<T>) => string = String): Signal<T> {
  const state = signal(fallback);
  const entry: Entry = {
    text: () => (state.value === fallback || state.value == null ? '' : print(state.value)),
    read: (text) => (state.value = (text ? parse(text) : undefined) ?? fallback),
  };
  entry.read(inAddress().get(name));
  entries.value = new Map(entries.peek()).set(name, entry);
  return state;
}

export const asText = (text: string) => text;

export const asWhole = (text: string) => (/^-?\d{1,9}$/.test(text) ? Number(text) : undefined);

/** The address of what is shown now, with any values replaced by name. An empty one is left out. */
export function address(changes: Record<string, string | number> = {}): string {
  const pairs = [...entries.value].map(([name, entry]) => [name, String(changes[name] ?? entry.text())]).filter(([, text]) => text);
  return location.href.split('#')[0] + '#' + new URLSearchParams(pairs).toString().replaceAll('%2C', ',').replaceAll('%2F', '/');
}

function write() {
  clearTimeout(timer);
  timer = 0;
  history.replaceState(null, '', address());
}

/** Makes changes that the browser's Back button undoes. */
export function navigate(change: () => void) {
  write();
  batch(change);
  history.pushState(null, '', address());
}

// The first change is written at once, and those that follow it closely a little later.
let lastWritten = -Infinity;
effect(() => {
  address();
  timer ||= window.setTimeout(() => (write(), (lastWritten = performance.now())), lastWritten + settleMs - performance.now());
});

addEventListener('popstate', () => {
  const found = inAddress();
  batch(() => entries.value.forEach((entry, name) => entry.read(found.get(name))));
});
