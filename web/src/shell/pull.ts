import { batch, computed, effect } from '@preact/signals';
import { call, connection, isLost } from '../api/client';
import type { RunInfo, View, ViewParams } from '../api/types';
import { wantedLayers } from '../live/layers';
import { lens } from '../map/camera';
import { messageOf } from './notices';
import { failure, info, mapData, places, received, refreshes, replaying, roster, seek } from './run';
import { camera, playing, run, step, tape } from './state';

/** The least time between views of a run that is playing, of one that wants every core, and between looks at one that is paused. */
const [playingMs, fastestMs, pausedMs] = [80, 450, 500];

/** What is visible, rounded outward so that a small move of the camera asks for nothing new. */
function bounds() {
  if (!camera.value || !lens.value.width) return undefined;
  const { west, south, east, north } = lens.value.box;
  const grain = 2 ** Math.floor(Math.log2((east - west) / 12));
  const [down, up] = [(n: number) => Math.floor(n / grain - 0.5) * grain, (n: number) => Math.ceil(n / grain + 0.5) * grain];
  return { west: down(west), south: down(south), east: up(east), north: up(north) };
}

/** It is text so that it changes only when its meaning does. */
const wanted = computed(() =>
  JSON.stringify({ step: step.value ?? undefined, bounds: bounds(), layers: wantedLayers.value, as: playing.value ?? undefined }),
);

/** Finds the run that the address names, or else opens its recording. */
async function find(id: string): Promise<string> {
  const recording = tape.peek();
  if (!recording) return id;
  const { runs } = await call('list', {});
  return (runs.find((each) => each.run === id && each.recording === recording) ?? (await call('load', { recording }))).run;
}

async function open(id: string, signal: AbortSignal): Promise<RunInfo> {
  const [answer, map] = await Promise.all([call('query', { run: id, what: ['roster', 'places'] }), call('map', { run: id })]);
  signal.throwIfAborted();
  batch(() => {
    [info.value, roster.value, places.value, mapData.value] = [answer.info, answer.roster!, answer.places ?? {}, map];
    received.value = null;
    tape.value = answer.info.recording ?? null;
    if (answer.info.kind !== 'live') playing.value = null;
    if (answer.info.kind === 'recording') step.value ??= 0;
    if (playing.value) step.value = null;
  });
  return answer.info;
}

const routesIn = (view?: View) => view?.missions?.filter((mission) => mission.route).length ?? 0;

/** Asks for each view when the last has been drawn. A hidden tab draws nothing, and so asks for nothing. */
async function pull(id: string, signal: AbortSignal) {
  let { epoch } = await open(id, signal);
  let stale = true;
  let wake = () => {};
  const forget = effect(() => (void [wanted.value, refreshes.value], (stale = true), wake()));
  signal.addEventListener('abort', forget);
  for (;;) {
    const began = performance.now();
    let now = info.peek()!;
    // An address can name any step.
    if ((step.peek() ?? 0) >= now.step) seek(step.peek());
    if (stale) {
      stale = false;
      const as = String(playing.peek());
      const view = await call('view', { ...(JSON.parse(wanted.peek()) as Partial<ViewParams>), run: id });
      signal.throwIfAborted();
      // The server leaves for the next view any routes that it had no time to find.
      stale ||= routesIn(view) > routesIn(received.peek()?.view);
      now = view.info;
      if (now.epoch === epoch) batch(() => ((received.value = { view, as }), keep(now)));
      await new Promise(requestAnimationFrame);
    } else {
      now = (await call('query', { run: id })).info;
      signal.throwIfAborted();
      stale ||= keep(now) && step.peek() === null;
    }
    if (now.epoch !== epoch) [{ epoch }, stale] = [await open(id, signal), true];
    const moving = now.playing && step.peek() === null;
    if (moving || !stale) {
      await new Promise<void>((resolve) => {
        wake = moving ? () => {} : resolve;
        setTimeout(resolve, began + (!moving ? pausedMs : now.speed ? playingMs : fastestMs) - performance.now());
      });
    }
    stale ||= moving;
    signal.throwIfAborted();
  }
}

/** Takes note of how the run stands, and says whether that is news. */
function keep(now: RunInfo): boolean {
  const news = JSON.stringify(now) !== JSON.stringify(info.peek());
  if (news) info.value = now;
  return news;
}

async function begin(id: string, signal: AbortSignal) {
  try {
    const found = await find(id);
    signal.throwIfAborted();
    failure.value = null;
    if (found === id) await pull(id, signal);
    else run.value = found;
  } catch (error) {
    if (signal.aborted || isLost(error)) return;
    if (!received.peek()) return void (failure.value = messageOf(error));
    // Someone else may have closed or reset the run, which leaves its recording to be shown.
    received.value = null;
    await begin(id, signal);
  }
}

const serverLost = computed(() => connection.value === 'lost');

/** Keeps run.ts up to date with a run, across lost connections, until the function returned is called. */
export function watch(id: string): () => void {
  const stop = effect(() => {
    if (serverLost.value) return;
    const watching = new AbortController();
    queueMicrotask(() => void begin(id, watching.signal));
    return () => watching.abort();
  });
  return () => {
    stop();
    batch(() => {
      info.value = roster.value = mapData.value = received.value = failure.value = null;
      replaying.value = false;
    });
  };
}
