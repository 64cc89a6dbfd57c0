// What a trainee tells the people whom he has taken over.
import { computed, signal } from '@preact/signals';
import { call } from '../api/client';
import type { Intent, Perception } from '../api/types';
import type { Point } from '../map/geometry';
import { attempt } from '../shell/notices';
import { nameOf, refresh } from '../shell/run';
import { floor, playing, run, selected } from '../shell/state';
import { cast, isActive, type Figure } from './people';
import { buildings } from './Scene';

type Direction = Omit<Intent, 'who' | 'raw'>;

export const perceptions = signal<Perception[]>([]);

/** Whether directions are for the chosen man alone, in a team. */
export const singly = signal(false);

/** What stands of the directions to each person, for the panel and the map to show. */
export const told = signal(new Map<number, Direction>());

/** Those who are directed. The chosen man is first. */
export const directed = computed(() => {
  const able = playing.value ? [...cast.value.soldiers.values()].filter(isActive) : [];
  const chosen = able.filter((figure) => figure.who === selected.value);
  return singly.value ? chosen : [...chosen, ...able.filter((figure) => figure.who !== selected.value)];
});

export async function direct(how: (figure: Figure, place: number) => Direction) {
  const directions = directed.value.map((figure, place) => [figure.who, how(figure, place)] as const);
  const intents = directions.map(([who, direction]) => ({ who: nameOf(who), ...direction }));
  if (!(await attempt(call('act', { run: run.value!, intents })))) return;
  told.value = new Map([...told.value, ...directions.map(([who, direction]) => [who, { ...told.value.get(who), ...direction }] as const)]);
  refresh();
}

const plain = ({ x, y }: Point) => ({ x, y });

const toward = (from: Point, bearing: number, metres: number) => ({ x: from.x + metres * Math.sin(bearing), y: from.y + metres * Math.cos(bearing) });

/** The first goes to the point, and the others stand round him. In a building it is on the floor shown. */
async function goTo(at: Point, run: boolean) {
  const storey = await buildings.value!.storeyAt(at, floor.value);
  const [goldenAngle, spacing] = [2.4, storey ? 0.8 : 2.5];
  return direct((_, place) => ({ go: toward(at, goldenAngle * place, spacing * Math.sqrt(place)), floor: storey?.floor, run }));
}

/** What pointing can do. */
export const deeds = {
  walk: (at: Point) => goTo(at, false),
  run: (at: Point) => goTo(at, true),
  watch: (at: Point) => direct(() => ({ face: plain(at) })),
  fire: (at: Point) => direct(() => ({ fire: plain(at) })),
  grenade: (at: Point) => direct((_, place) => (place ? {} : { grenade: plain(at) })),
  smoke: (at: Point) => direct((_, place) => (place ? {} : { smoke: plain(at) })),
};

export const stop = () => direct(() => ({ stop: true, go: undefined }));

/** Everyone takes a few paces on a bearing. */
export function pace(bearing: number, run: boolean) {
  return direct(({ to, floor }) => ({ go: toward(to, bearing, floor ? 1 : run ? 6 : 3), floor, run }));
}

export const turn = (by: number) => direct((figure) => ({ face: toward(figure.to, figure.facing + by, 200) }));

/** A point ahead of the first of them, for a key that is pressed with the pointer off the map. */
export const ahead = () => directed.value[0] && toward(directed.value[0].to, directed.value[0].facing, 25);
