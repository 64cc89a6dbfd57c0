import type { Browser, Page } from 'playwright-core';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** When it began, how long it lasted and the thread's processor time in it, in microseconds. */
  ts: number;
  dur?: number;
  tdur?: number;
}

const script = new Set(['FunctionCall', 'RunMicrotasks', 'EventDispatch', 'TimerFire', 'FireAnimationFrame', 'MinorGC', 'MajorGC']);

/** The milliseconds of processor time that the page's thread gave to script, garbage included, in each frame drawn during some work. */
export async function scriptPerFrame(browser: Browser, page: Page, work: () => Promise<unknown>): Promise<number[]> {
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await work();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] };
  const main = traceEvents.find((event) => event.name === 'FireAnimationFrame')!;
  const events = traceEvents.filter(({ pid, tid }) => pid === main.pid && tid === main.tid).sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  const frames: number[] = [];
  let [spent, busyUntil, animated] = [0, 0, false];
  for (const { name, ts, dur = 0, tdur = 0 } of events) {
    animated ||= name === 'FireAnimationFrame';
    if (script.has(name) && ts >= busyUntil) [spent, busyUntil] = [spent + tdur / 1000, ts + dur];
    if (name !== 'PrePaint' || !animated || ts < busyUntil) continue;
    frames.push(spent);
    [spent, animated] = [0, false];
  }
  return frames;
}
