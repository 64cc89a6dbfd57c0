import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A key, as the help sheet lists it. */
export interface Binding {
  /** KeyboardEvent.key values, with letters in lower case: "o", "Space", "ArrowLeft", "Shift+ArrowLeft", "Ctrl+z". */
  keys: string[];
  does: string;
  /** It is told which of its keys was pressed. */
  run: (key: string) => unknown;
}

interface Group {
  title: string;
  bindings: { current: Binding[] };
}

/** The groups in force. Where two share a key, the later one has it. */
export const keyGroups = signal<Group[]>([]);

/** Binds keys, and lists them in the help sheet under a title, while the component is mounted. */
export function useKeys(title: string, list: Binding[]) {
  const bindings = useRef(list);
  bindings.current = list;
  useLayoutEffect(() => {
    const group = { title, bindings };
    keyGroups.value = [...keyGroups.peek(), group];
    return () => (keyGroups.value = keyGroups.peek().filter((other) => other !== group));
  }, [title]);
}

function nameOf(event: KeyboardEvent): string {
  const key = event.key === ' ' ? 'Space' : event.key.length === 1 ? event.key.toLowerCase() : event.key;
  // A sign such as "?" needs Shift on some keyboards and not on others.
  const shifted = event.shiftKey && /^[a-z]/i.test(key);
  return (event.ctrlKey || event.metaKey ? 'Ctrl+' : '') + (shifted ? 'Shift+' : '') + key;
}

/** Whether the focused control has a use of its own for a key. */
function takes(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof Element)) return false;
  if (document.querySelector('dialog[open]')) return true;
  if (key === 'Escape') return false;
  if (target.matches('button, a, summary, [type=checkbox]')) return key === 'Space' || key === 'Enter';
  if (target.matches('[type=range], [type=radio]')) return /^(Arrow|Home|End|Page)/.test(key);
  if (target.matches('.top-bar select')) return /^(Arrow|Enter)/.test(key);
  return target.matches('input, select, textarea');
}

// After a click with the mouse, Space should pause the run and not press the same button again.
addEventListener('click', ({ detail, target }) => {
  if (detail > 0 && target instanceof Element) target.closest<HTMLElement>(':is(button, [type=checkbox]):not(dialog *)')?.blur();
}, { capture: true });

addEventListener('keydown', (event) => {
  const key = nameOf(event);
  if (event.defaultPrevented || event.altKey || takes(event.target, key)) return;
  const binding = keyGroups.value.flatMap((group) => group.bindings.current).findLast((each) => each.keys.includes(key));
  if (!binding) return;
  event.preventDefault();
  binding.run(key);
});
