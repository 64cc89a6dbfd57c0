import { computed, signal } from '@preact/signals';
import type { DraftItem, DraftMission, DraftPlace, DraftShape, DraftSpot, DraftUnit } from '../api/types';
import { fitting, flyTo, lens } from '../map/camera';
import { boxAround, grown, type Point } from '../map/geometry';
import { asText, hashed } from '../shell/hash';
import { floor } from '../shell/state';
import { capital } from '../ui/format';
import { edit, field, isWithin, layout, remove } from './draft';

export type Thing =
  | ({ is: 'unit' } & DraftUnit)
  | ({ is: 'place' } & DraftPlace)
  | ({ is: 'event' } & DraftItem)
  | ({ is: 'area' } & DraftItem)
  | ({ is: 'shape' } & DraftShape);

/** Everything that can be selected. */
export const things = computed<Thing[]>(() => {
  const { units, places, events, areas, shapes } = layout.value;
  return [
    ...units.map((unit) => ({ is: 'unit' as const, ...unit })),
    ...places.map((place) => ({ is: 'place' as const, ...place })),
    ...events.map((event) => ({ is: 'event' as const, ...event })),
    ...areas.map((area) => ({ is: 'area' as const, ...area })),
    ...shapes.map((shape) => ({ is: 'shape' as const, ...shape })),
  ];
});

const chosenPath = hashed<string | null>('pick', null, asText);

export const chosen = computed(() => things.value.find((thing) => thing.path === chosenPath.value));

export const pages = ['Selected', 'Scenario', 'Weather', 'Civilians', 'File'] as const;
export const page = signal<(typeof pages)[number]>(chosenPath.peek() ? 'Selected' : 'Scenario');

/** Makes the field that is being typed in give up its value. */
export const commitField = () => document.activeElement instanceof HTMLElement && document.activeElement.matches('input, textarea') && document.activeElement.blur();

export function choose(path: string | null) {
  commitField();
  chosenPath.value = path;
  if (path) page.value = 'Selected';
  else if (page.peek() === 'Selected') page.value = 'Scenario';
}

export const found = (spots: (DraftSpot | undefined)[] = []) => spots.filter((spot): spot is DraftSpot => Boolean(spot && !spot.lost));

export const missionOf = (thing?: Thing): DraftMission | undefined => (thing?.is === 'unit' || thing?.is === 'event' ? thing.mission : undefined);

export function pointsOf(thing: Thing): Point[] {
  if (thing.is === 'shape') return thing.points ?? [];
  return [...(thing.is === 'unit' ? [thing.at] : found([thing.at])), ...found(missionOf(thing)?.spots)];
}

/** Selects something, and brings it into view. */
export function reveal(thing: Thing) {
  choose(thing.path);
  const [points, view] = [pointsOf(thing), lens.peek()];
  const level = thing.is === 'shape' ? thing.level : thing.at?.level;
  if (level !== undefined) floor.value = level;
  if (!points[0]) return;
  const fit = fitting(grown(boxAround(points), 10), 40);
  if (thing.is === 'shape' && level !== undefined && view.scale < 6) flyTo(fit);
  else if (!points.every((point) => view.shows(point, -20))) flyTo({ ...fit, scale: Math.min(fit.scale, view.scale) });
}

/** The innermost thing that holds a path. */
export const thingAt = (path: string) => things.value.findLast((thing) => isWithin(path, thing.path));

const nouns: Record<string, string> = { water: 'water', woods: 'wood', stairs: 'stairs', heat: 'heat', '': 'event' };

export const nounOf = (thing: Thing) => (thing.is === 'unit' || thing.is === 'place' ? thing.is : (nouns[thing.kind] ?? thing.kind.replace(/s$/, '')));

export function titleOf(thing: Thing): string {
  if (thing.is === 'event') return thing.kind === 'order' ? `${thing.name}: ${thing.mission?.kind || 'order'}` : capital(nounOf(thing));
  return thing.name ?? `${capital(nounOf(thing))} ${Number(thing.path.split('.').at(-1)) + 1 || 1}`;
}

/** When an event happens. */
export function timingOf({ path }: { path: string }): string {
  const at = field(`${path}.at`);
  return at === undefined ? `when ${field(`${path}.when`)?.replace(/\b(units|places|sides)\./g, '') ?? '…'}` : `at ${at}${/^[\d.]+$/.test(at) ? 's' : ''}`;
}

/** Deletes something. A unit takes the orders to it along, and a floor's last room takes the floor. */
export function discard(thing: Thing) {
  const { events, shapes } = layout.peek();
  const orders = thing.is === 'unit' ? events.filter((event) => event.kind === 'order' && event.name?.toLowerCase() === thing.name.toLowerCase()) : [];
  let path = thing.path;
  if (thing.is === 'shape' && thing.kind === 'rooms') {
    const floors = path.replace(/\.\d+\.rooms\.\d+$/, '');
    const others = shapes.filter((shape) => shape.kind === 'rooms' && shape.path !== path && isWithin(shape.path, floors));
    if (others.every((room) => room.level! < thing.level!)) path = others.length ? `${floors}.${thing.level}` : floors;
  }
  choose(null);
  return edit(...orders.reverse().map((order) => remove(order.path)), remove(path));
}

/** The first of some names that is not taken, or else a numbered one. */
export function freshName(taken: { name?: string }[], stem: string, names: string[] = []): string {
  const used = new Set(taken.map((thing) => thing.name?.toLowerCase()));
  let name = names.find((each) => !used.has(each));
  for (let n = 1; !name; n++) if (!used.has(stem + n)) name = stem + n;
  return name;
}
