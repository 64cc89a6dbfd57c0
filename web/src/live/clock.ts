// One set of controls works the run's own clock while its present is shown, and this tab's replay while its past is.
import { computed, effect } from '@preact/signals';
import { call } from '../api/client';
import type { RunInfo } from '../api/types';
import { hashed } from '../shell/hash';
import { attempt } from '../shell/notices';
import { commandable, info, refresh, replaying, seek, shownStep } from '../shell/run';
import { playing, run, step } from '../shell/state';
import { stepsPerSecond } from '../ui/format';
import { skipping } from './skip';

/** Multiples of real time. 0 is as fast as possible. */
export const speeds = [0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60, 300, 1000, 0];

const chosenSpeed = hashed('speed', 1, (text) => (Number(text) >= 0 && Number(text) <= 1e6 ? Number(text) : undefined));

export const running = computed(() => (commandable.value ? info.value!.playing || skipping.value : replaying.value));

/** A run that is playing may have been given its speed by someone else. */
export const speed = computed(() => (commandable.value && info.value!.playing ? info.value!.speed : chosenSpeed.value));

/** Sends a command that answers with how the run stands, and says whether it was taken. */
export async function command(answer: Promise<RunInfo>): Promise<boolean> {
  const now = await attempt(answer);
  if (now && now.run === info.peek()?.run) info.value = now;
  refresh();
  return now !== undefined;
}

export function togglePlay() {
  if (skipping.value) return (skipping.value = false);
  if (commandable.value) return command(running.value ? call('pause', { run: run.value! }) : call('play', { run: run.value!, speed: speed.value }));
  if (playing.value || !info.value) return;
  if (!replaying.value && (step.value ?? Infinity) >= info.value.step) seek(0);
  replaying.value = !replaying.value && step.value !== null;
}

export function setSpeed(to: number) {
  const going = commandable.value && running.value;
  [chosenSpeed.value, skipping.value] = [to, false];
  if (going) return command(call('play', { run: run.value!, speed: to }));
}

export function changeSpeed(faster: boolean) {
  const now = speed.value || Infinity;
  const next = faster ? speeds.find((each) => (each || Infinity) > now) : speeds.findLast((each) => each && each < now);
  return setSpeed(next ?? speed.value);
}

export function stepBy(steps: number) {
  replaying.value = skipping.value = false;
  if (commandable.value && steps > 0) return command(call('step', { run: run.value!, steps }));
  if (!playing.value) seek((step.value ?? shownStep.value) + steps);
}

const replayTickMs = 50;
/** At full speed, a replay of any length takes this many seconds. */
const fastestReplay = 10;

effect(() => {
  if (!replaying.value) return;
  let [then, owed] = [performance.now(), 0];
  const timer = setInterval(() => {
    const now = performance.now();
    owed += ((now - then) / 1000) * (chosenSpeed.value * stepsPerSecond || info.value!.step / fastestReplay);
    then = now;
    if (owed >= 1) seek(step.value === null ? null : step.value + Math.floor(owed));
    owed %= 1;
  }, replayTickMs);
  return () => clearInterval(timer);
});
