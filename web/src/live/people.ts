import { computed } from '@preact/signals';
import { bytes, floats, ints } from '../api/packed';
import type { Dots, Poses } from '../api/types';
import type { Point } from '../map/geometry';
import { replaying, view } from '../shell/run';
import { step } from '../shell/state';

export const postures = ['standing', 'kneeling', 'prone'] as const;

export type Health = 'unhurt' | 'wounded' | 'dead' | 'surrendered';

/** Someone on the map. His x and y are where he is drawn, which trails a little behind the view while the run plays. */
export interface Figure extends Point {
  who: number;
  from: Point;
  to: Point;
  floor: number;
  /** Radians clockwise from north. */
  facing: number;
  posture: (typeof postures)[number];
  health: Health;
  /** The civilians in a building are one figure. */
  count: number;
}

export const isActive = ({ health }: Pick<Figure, 'health'>) => health === 'unhurt' || health === 'wounded';

const healthOf = (bits: number): Health => (bits & 4 ? 'dead' : bits & 8 ? 'surrendered' : bits ? 'wounded' : 'unhurt');

function figuresOf(packed: Partial<Dots & Poses>, before?: Map<number, Figure>): Map<number, Figure> {
  const [xy, floor, facing, posture, health] = [floats(packed.xy), ints(packed.floor), bytes(packed.facing), bytes(packed.posture), bytes(packed.health)];
  const count = ints(packed.count);
  const figures = new Map<number, Figure>();
  ints(packed.who).forEach((who, i) => {
    const to = { x: xy[2 * i]!, y: xy[2 * i + 1]! };
    const { x, y } = (count[i] ?? 1) > 1 ? to : (before?.get(who) ?? to);
    const turn = ((facing[i] ?? 0) * Math.PI) / 128;
    figures.set(who, { who, x, y, from: { x, y }, to, floor: floor[i] ?? 0, facing: turn, posture: postures[posture[i] ?? 0]!, health: healthOf(health[i] ?? 0), count: count[i] ?? 1 });
  });
  return figures;
}

interface Cast {
  soldiers: Map<number, Figure>;
  civilians: Map<number, Figure>;
  /** Civilians who are hurt, down or indoors. */
  bystanders: Map<number, Figure>;
  /** The entities of other simulators. */
  outsiders: Map<number, Figure>;
  step: number;
  /** When that step's view came, and how long the move to it takes, in milliseconds. */
  came: number;
  takes: number;
}

/** Across a longer gap than this, a straight line from one position to the next would cut through buildings. */
const mostStepsToGlide = 100;
let last: Cast | undefined;

export const cast = computed((): Cast => {
  const shown = view.value;
  const now = performance.now();
  const gap = shown && last ? shown.step - last.step : -1;
  const running = step.peek() === null ? shown?.info.playing && shown.info.speed > 0 : replaying.peek();
  const before = running && gap >= 0 && gap <= mostStepsToGlide ? last : undefined;
  const timing = !before ? { came: now, takes: 0 } : gap === 0 ? before : { came: now, takes: Math.min(500, 0.5 * before.takes + 0.6 * (now - before.came)) };
  const read = (kind: 'soldiers' | 'civilians' | 'bystanders' | 'outsiders') => {
    const figures = figuresOf(shown?.[kind] ?? {}, before?.[kind]);
    // Another view of the same step leaves everyone's move as it was.
    if (gap === 0) for (const figure of figures.values()) figure.from = before?.[kind].get(figure.who)?.from ?? figure.from;
    return figures;
  };
  return (last = { soldiers: read('soldiers'), civilians: read('civilians'), bystanders: read('bystanders'), outsiders: read('outsiders'), step: shown?.step ?? -Infinity, came: timing.came, takes: timing.takes });
});

/** Moves everyone on toward where the view has them, and says whether any has further to go. A move of under a pixel is made at once. */
export function glide(scale: number): boolean {
  const { soldiers, civilians, bystanders, outsiders, came, takes } = cast.value;
  const share = takes ? Math.min(1, (performance.now() - came) / takes) : 1;
  let moving = false;
  for (const figures of [soldiers, civilians, bystanders, outsiders]) {
    for (const figure of figures.values()) {
      const { from, to } = figure;
      const gone = (Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) * scale < 1 / devicePixelRatio ? 1 : share;
      figure.x = from.x + (to.x - from.x) * gone;
      figure.y = from.y + (to.y - from.y) * gone;
      moving ||= gone < 1;
    }
  }
  return moving;
}

/** A person, if he is in the view. */
export function whereIs(who: number | null): Figure | undefined {
  const { soldiers, civilians, bystanders, outsiders } = cast.value;
  return who === null ? undefined : (soldiers.get(who) ?? bystanders.get(who) ?? civilians.get(who) ?? outsiders.get(who));
}
