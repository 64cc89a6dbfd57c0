import type { ReviewMoment, RunInfo } from '../api/types';
import { stepsPerSecond } from '../ui/format';

export interface Stretch {
  from: number;
  to: number;
}

const intervals = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600, 43200, 86400].map((seconds) => seconds * stepsPerSecond);

/** The whole of a run. A live one gets room to grow by doubling, so that its marks seldom move. */
export function wholeOf({ step, steps, done, kind }: RunInfo): Stretch {
  const least = 120 * stepsPerSecond;
  const room = least * 2 ** Math.ceil(Math.log2(Math.max((1.05 * step) / least, 1)));
  return { from: 0, to: Math.max(1, kind === 'live' && !done ? Math.min(steps, room) : step) };
}

export const shareOf = ({ from, to }: Stretch, step: number) => (step - from) / Math.max(to - from, 1);

export const percent = (share: number) => `${(100 * Math.min(Math.max(share, 0), 1)).toFixed(3)}%`;

/** Up to so many round times. */
export function ticks({ from, to }: Stretch, most: number): number[] {
  const every = intervals.find((steps) => (to - from) / steps <= most) ?? Math.ceil((to - from) / most);
  const first = Math.ceil(from / every);
  return Array.from({ length: Math.floor(to / every) - first + 1 }, (_, i) => (first + i) * every);
}

/** A stretch of some length within the whole, with a step so far along it. It is undefined if that is the whole. */
export function around(whole: Stretch, length: number, step: number, along: number): Stretch | undefined {
  length = Math.round(Math.max(length, 10 * stepsPerSecond));
  const from = Math.round(Math.min(Math.max(step - along * length, 0), whole.to - length));
  return length < whole.to ? { from, to: from + length } : undefined;
}

/** Gives the moments that matter most a place in one of two lanes, at least a share of the stretch apart. The rest get none. */
export function lanesOf(moments: ReviewMoment[], stretch: Stretch, apart: number): Map<ReviewMoment, number> {
  const placed = new Map<ReviewMoment, number>();
  // Where there is room for only two, they are of different themes.
  for (const mayRepeat of [false, true]) {
    for (const moment of moments.toSorted((a, b) => a.rank - b.rank).filter((each) => !placed.has(each))) {
      const near = [...placed].filter(([other]) => Math.abs(shareOf(stretch, other.step) - shareOf(stretch, moment.step)) < apart);
      const lane = [0, 1].find((free) => near.every(([other, taken]) => taken !== free && (mayRepeat || other.theme !== moment.theme)));
      if (lane !== undefined) placed.set(moment, lane);
    }
  }
  return placed;
}
