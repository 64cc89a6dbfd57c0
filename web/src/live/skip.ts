// Hurrying a live run through its quiet stretches.
import { signal } from '@preact/signals';
import { call } from '../api/client';
import type { Event } from '../api/types';
import { lookAt } from '../map/camera';
import { attempt, notify } from '../shell/notices';
import { commandable, info, nameOf, refresh } from '../shell/run';
import { run } from '../shell/state';
import { stepsPerSecond } from '../ui/format';
import { isOfEnemy } from './effects';

/** The kinds of event that are worth stopping for, and how each is announced. */
const stops: Record<string, (who: string) => string> = {
  report: (who) => `${who} reports contact`,
  shot: (who) => `${who} fires`,
  hit: (who) => `${who} is hit`,
  throw: (who) => `${who} throws something`,
  impact: () => 'A mortar round lands',
  surrender: (who) => `${who} surrenders`,
  mission: (who) => `The mission of ${who} ends`,
  tasked: (who) => `${who} has new orders`,
  tip: (who) => `${who} gives a tip`,
  crowd: () => 'A crowd forms',
  hazard: () => 'A hazard appears',
  rumour: () => 'A rumour starts',
};

/** The run stops at most this many steps after the event, so that a view still holds it. */
const stride = 2 * stepsPerSecond;

/** Clearing it stops the skip. */
export const skipping = signal(false);

/** After a stop for one of these kinds, more of it are passed over for so many steps. */
const [chatter, chatterSteps] = [['report', 'tip', 'crowd'], 15 * 60 * stepsPerSecond];
const lastStops = new Map<string, number>();
const stopKey = ({ kind }: Event) => `${info.value?.recording} ${kind}`;

function matters(event: Event): boolean {
  if (!Object.hasOwn(stops, event.kind)) return false;
  // Every unit is given its first mission as the run starts.
  if (event.kind === 'tasked') return event.step > stride;
  if (event.kind === 'report' && !isOfEnemy(event)) return false;
  return !chatter.includes(event.kind) || event.step > (lastStops.get(stopKey(event)) ?? -Infinity) + chatterSteps;
}

let busy = false;

async function stepUntilAction(id: string): Promise<Event | undefined> {
  const { step: began } = await call('pause', { run: id });
  while (skipping.value && run.value === id && commandable.value) {
    await call('step', { run: id, steps: stride });
    const { events = [], info } = await call('view', { run: id, layers: ['events'] });
    const found = events.find((event) => event.step > began && matters(event));
    if (found || info.done) return found;
  }
}

/** Runs as fast as it can until something happens, and then waits there for commands. */
export async function skip() {
  if (busy || !commandable.value) return;
  const id = run.value!;
  busy = skipping.value = true;
  const found = await attempt(stepUntilAction(id));
  busy = skipping.value = false;
  refresh();
  if (!found || info.value?.run !== id) return;
  lastStops.set(stopKey(found), found.step);
  notify(`${stops[found.kind]!(nameOf(found.who))}. The run is paused.`);
  lookAt(found.at);
}
