import { computed, signal } from '@preact/signals';
import { call, isLost } from '../api/client';
import type { DraftEdit, DraftRemark, DraftState, OpenDraftParams } from '../api/types';
import { attempt, messageOf, notify } from '../shell/notices';
import { editing, go } from '../shell/state';

/** The draft as the server last gave it. */
export const draft = signal<DraftState | null>(null);

/** Why the draft in the address could not be fetched. */
export const missing = signal<string | null>(null);

/** The number of calls that the server has yet to answer. */
export const waiting = signal(0);

const empty = { title: '', provisional: false, fields: {}, choices: {}, units: [], places: [], shapes: [], areas: [], events: [], faults: [], notes: [], listed: 0 };

export const layout = computed<Required<DraftState['layout']>>(() => ({ ...empty, ...draft.value?.layout }));

/** The word or number that the file gives at a path. */
export const field = (path: string): string | undefined => (Object.hasOwn(layout.value.fields, path) ? layout.value.fields[path] : undefined);

export const isWithin = (path: string, outer: string) => path === outer || path.startsWith(outer + '.');

/** Whether the file gives anything at a path, or inside it. */
export const isGiven = (path: string) => Object.keys(layout.value.fields).some((other) => isWithin(other, path));

/** The words of a list, whose brackets may be left out if it has one. */
export function listAt(path: string): string[] {
  const words = [];
  for (let word = field(path) ?? field(`${path}.0`); word !== undefined; word = field(`${path}.${words.length}`)) words.push(word);
  return words;
}

export const choices = (kind: string) => layout.value.choices[kind] ?? [];

export type Remark = DraftRemark & { fault: boolean };

/** The faults, and then the notes. */
export const remarks = computed<Remark[]>(() => [...layout.value.faults.map((r) => ({ ...r, fault: true })), ...layout.value.notes.map((r) => ({ ...r, fault: false }))]);

let queue: Promise<unknown> = Promise.resolve();

/** Calls the server about the open draft, after every earlier call has been answered. A failure is shown, and gives undefined. */
export function inTurn<T>(work: (state: DraftState) => Promise<T>): Promise<T | undefined> {
  const id = draft.peek()?.draft;
  waiting.value++;
  const result = queue.then(async () => {
    try {
      const state = draft.peek();
      return state && state.draft === id ? await work(state) : undefined;
    } catch (error) {
      notify(messageOf(error), true);
      if (id && !isLost(error)) await fetchDraft(id);
    } finally {
      waiting.value--;
    }
  });
  return (queue = result);
}

let settling = false;

/** Has the server build the drawing into the map, while edits go on. */
async function settle(id: string) {
  if (settling) return;
  settling = true;
  const built = await attempt(call('draft.settle', { draft: id }));
  settling = false;
  // Its own answer may have been overtaken by an edit's.
  if (built) await inTurn(({ draft }) => fetchDraft(draft));
}

export function show<T extends DraftState>(state: T): T {
  if (state.draft !== editing.peek()) return state;
  draft.value = state;
  if (state.layout.provisional) void settle(state.draft);
  return state;
}

export async function fetchDraft(id: string) {
  try {
    show(await call('draft.get', { draft: id }));
    missing.value = null;
  } catch (error) {
    if (!isLost(error)) missing.value = messageOf(error);
  }
}

/** Makes edits as one step. */
export const edit = (...edits: DraftEdit[]) => inTurn(async ({ draft, revision }) => show(await call('draft.edit', { draft, revision, edits, quick: true })));

export const set = (path: string, value: unknown): DraftEdit => ({ op: 'set', path, value });
export const add = (path: string, value: unknown, name?: string): DraftEdit => ({ op: 'add', path, value, name });
export const remove = (path: string): DraftEdit => ({ op: 'remove', path });

/** Removes those of some paths that the file gives. */
export const clear = (...paths: string[]) => paths.filter(isGiven).map(remove);

export const undo = () => inTurn(async ({ draft }) => show(await call('draft.undo', { draft })));
export const redo = () => inTurn(async ({ draft }) => show(await call('draft.redo', { draft })));

/** Opens the editor on a scenario, on a new one, or on a moment of a run. */
export async function openDraft(params: OpenDraftParams) {
  const state = await attempt(call('draft.open', params));
  if (!state) return;
  draft.value = state;
  missing.value = null;
  go({ edit: state.draft, samePlace: params.run !== undefined });
}
