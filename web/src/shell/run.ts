// The open run, as this tab last saw it. pull.ts keeps these up to date.
import { batch, computed, signal } from '@preact/signals';
import { ints } from '../api/packed';
import type { Map as MapData, Roster, RunInfo, TracePerson, Vec, View } from '../api/types';
import { playing, step } from './state';

export const info = signal<RunInfo | null>(null);
export const roster = signal<Roster | null>(null);
export const mapData = signal<MapData | null>(null);
export const places = signal<Record<string, Vec>>({});

/** Why the run cannot be shown. */
export const failure = signal<string | null>(null);

/** The last view to arrive, and through whose eyes it was asked for. */
export const received = signal<{ view: View; as: string } | null>(null);

/** What is to be drawn. It is null from the moment that a trainee takes over until a view of his own has come. */
export const view = computed(() => (received.value?.as === String(playing.value) ? received.value.view : null));

export const shownStep = computed(() => view.value?.step ?? step.value ?? 0);

/** Whether this tab is playing back what has been recorded. The run itself has a clock of its own: see RunInfo.playing. */
export const replaying = signal(false);

/** Whether the present of an unfinished live run is shown, which is when it takes commands. */
export const commandable = computed(() => info.value?.kind === 'live' && !info.value.done && step.value === null);

/** Shows a step. Null, or a step that a live run has not passed, follows its present. */
export function seek(to: number | null) {
  const { kind, step: last } = info.peek() ?? { step: 0 };
  const present = to === null || to >= last;
  batch(() => {
    step.value = present ? (kind === 'live' ? null : last) : Math.max(0, Math.round(to));
    if (present) replaying.value = false;
  });
}

export const refreshes = signal(0);

/** Asks for a new view at once, after a command. */
export const refresh = () => void refreshes.value++;

const firstOutsider = 1 << 24;

/** A view names only the entities of other simulators that are in it, so their names are kept for as long as the roster is. */
const met = computed(() => roster.value && new Map<number, TracePerson>());
const outsiders = computed(() => {
  ints(view.value?.outsiders?.who).forEach((who, i) => met.value?.set(who, view.value!.strangers![i]!));
  return { known: met.value };
});

export const outsiderOf = (who: number) => outsiders.value.known?.get(who);

export function nameOf(who: number): string {
  if (who >= firstOutsider) return outsiderOf(who)?.name ?? 'an outside entity';
  const people = roster.value?.people ?? [];
  return people[who]?.name ?? `civilian/${who - people.length + 1}`;
}
