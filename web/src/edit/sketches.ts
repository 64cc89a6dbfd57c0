import { signal } from '@preact/signals';
import type { DraftEdit } from '../api/types';
import { between, type Point } from '../map/geometry';
import { add, edit, field, isGiven, isWithin, layout, set } from './draft';
import { outdoorsAt, placeAt, snapped, spotAt } from './ground';
import { areaOf, pair } from './plane';
import { openingSketch, roomSketch } from './rooms';
import { choose, freshName, things } from './selection';
import type { Sketch } from './Sketcher';

/** What the next unit will be. */
export const nextUnit = signal({ side: 'blue', type: 'squad' });

const callSigns = 'alpha bravo charlie delta echo foxtrot golf hotel india juliett kilo lima mike november oscar papa quebec romeo sierra tango uniform victor whiskey xray yankee zulu'.split(' ');

/** Adds something to a list or to some names, and selects it. */
export async function create(list: string, value: unknown, name?: string, ...first: DraftEdit[]) {
  if (!(await edit(...first, add(list, value, name)))) return;
  choose(things.value.findLast((thing) => isWithin(thing.path, list) && !thing.path.includes('.floors.'))?.path ?? null);
}

const drawn = (id: string, key: string, form: 'line' | 'area'): Sketch => ({
  id,
  form,
  hint: `Draw ${id === 'Water' ? '' : 'a '}${id.toLowerCase()}.`,
  repeats: true,
  snap: (at) => snapped(at),
  done: (points) => create(`map.draw.${key}`, form === 'line' ? { line: points.map(pair) } : areaOf(points)),
});

const radiusOf = ([centre, edge]: Point[], usual: number) => (edge ? Math.max(1, Math.round(between(centre!, edge))) : usual);

export const incidentSketch = (id: string, hint: string, radius: number): Sketch => ({
  id,
  form: 'circle',
  hint,
  done: (points) => create('events', { at: '1m', [id.toLowerCase()]: outdoorsAt(points[0]!), radius: radiusOf(points, radius) }),
});

/** Adds a group of civilians, and some civilians if there are none. */
export function addGroup(group: object) {
  const groups = layout.value.areas.filter((area) => area.kind === 'group');
  const first = isGiven('civilians') ? [] : [set('civilians', { count: 500 })];
  // The first group would otherwise hold everyone.
  if (!groups.length && field('civilians.count') !== undefined) first.push(add('civilians.groups', { share: 3 }, 'others'));
  return create('civilians.groups', group, freshName(groups, 'group'), ...first);
}

export interface PaletteTool extends Sketch {
  key?: string;
  /** One stroked path on a square of 24. */
  icon: string;
}

const tool = (sketch: Sketch, icon: string, key?: string): PaletteTool => ({ ...sketch, icon, key });

export const palette: PaletteTool[] = [
  tool(
    {
      id: 'Unit',
      form: 'point',
      hint: 'Click where the unit starts. Zoom in to put it inside a building.',
      done: ([at]) => create('units', { ...nextUnit.value, at: placeAt(at!) }, freshName(layout.value.units, 'unit', callSigns)),
    },
    'M3 6h18v12H3zM3 6l18 12M21 6L3 18',
    'u',
  ),
  tool(
    { id: 'Place', form: 'point', hint: 'Click a place to name, for missions and conditions.', done: ([at]) => create('places', spotAt(at!), freshName(layout.value.places, 'place')) },
    'M12 21s-7-7-7-11.5a7 7 0 0114 0C19 14 12 21 12 21M12 9.5h.01',
    'p',
  ),
  tool(incidentSketch('Hazard', 'Mark ground that becomes dangerous to civilians.', 60), 'M12 2l2.2 6L20 5.5 17 11l5 3-6 1 .5 6-4.5-4-4.5 4 .5-6-6-1 5-3-3-5.5L9.8 8z', 'z'),
  tool(
    {
      id: 'Heat',
      form: 'circle',
      hint: 'Mark ground, or a room, with a climate of its own.',
      done: (points) => {
        const at = points[1] ? outdoorsAt(points[0]!) : placeAt(points[0]!);
        return create('heat', { at, radius: typeof at === 'object' && 'floor' in at ? undefined : radiusOf(points, 20), air: 45 });
      },
    },
    'M10 14V5a2 2 0 014 0v9a4 4 0 11-4 0M18 6h3M18 10h3',
    't',
  ),
  tool(
    { id: 'Homes', form: 'circle', hint: 'Mark where a group of civilians lives.', done: (points) => addGroup({ share: 1, near: outdoorsAt(points[0]!), radius: radiusOf(points, 200) }) },
    'M8 5a3 3 0 100 6 3 3 0 000-6M2 20a6 6 0 0112 0M16 6a3 3 0 010 6M17 15a5 5 0 015 5',
    'g',
  ),
  tool(drawn('Building', 'buildings', 'area'), 'M4 20V10l8-6 8 6v10zM10 20v-6h4v6', 'b'),
  tool(roomSketch, 'M4 4h16v16H4zM12 4v7M12 15v5M4 12h4', 'r'),
  tool(openingSketch('Door', 'doors'), 'M2 19h5V6a13 13 0 0112 13h3', 'd'),
  tool(openingSketch('Window', 'windows'), 'M5 5h14v14H5zM12 5v14M5 12h14', 'i'),
  tool(openingSketch('Stairs', 'stairs'), 'M3 20h5v-5h5v-5h5V5h3', 'a'),
  tool(drawn('Wall', 'walls', 'line'), 'M3 6h18v12H3zM3 12h18M9 6v6M15 12v6', 'w'),
  tool(drawn('Fence', 'fences', 'line'), 'M6 5v15M12 5v15M18 5v15M3 10h18M3 16h18', 'f'),
  tool(drawn('Hedge', 'hedges', 'line'), 'M3 18v-5a3.5 3.5 0 015-3 4 4 0 018 0 3.5 3.5 0 015 3v5z', 'h'),
  tool(drawn('Street', 'streets', 'line'), 'M8 3L4 21M16 3l4 18M12 4v3M12 11v3M12 18v3', 's'),
  tool(drawn('Water', 'water', 'area'), 'M3 9q3-4 6 0t6 0 6 0M3 16q3-4 6 0t6 0 6 0', 'l'),
  tool(drawn('Wood', 'woods', 'area'), 'M12 3l6 8h-3l4 6H5l4-6H6zM12 17v4', 'o'),
];

export const buildingAt = (p: Point) => ({ building: outdoorsAt(p) });

interface MissionKind {
  label: string;
  key: string;
  form: Sketch['form'];
  hint: string;
  place: (p: Point) => unknown;
}

export const missionKinds: MissionKind[] = [
  { label: 'Move', key: 'move', form: 'route', hint: 'Click each point of the way.', place: outdoorsAt },
  { label: 'Patrol', key: 'patrol', form: 'route', hint: 'Click each point of the patrol.', place: outdoorsAt },
  { label: 'Attack', key: 'attack', form: 'point', hint: 'Click the place to take.', place: outdoorsAt },
  { label: 'Defend', key: 'defend', form: 'point', hint: 'Click the place to hold, out of doors.', place: outdoorsAt },
  { label: 'Ambush', key: 'ambush', form: 'point', hint: 'Click where to lie in wait.', place: outdoorsAt },
  { label: 'Clear', key: 'clear', form: 'point', hint: 'Click the building to enter and search.', place: buildingAt },
  { label: 'Garrison', key: 'defend', form: 'point', hint: 'Click the building to defend from inside.', place: buildingAt },
  { label: 'Sentry', key: 'sentry', form: 'point', hint: 'Click the building to keep watch from.', place: buildingAt },
  { label: 'Roam', key: 'roam', form: 'point', hint: 'Click the building to wander through.', place: buildingAt },
];

export const oneOrAll = <T>(list: T[]) => (list.length === 1 ? list[0] : list);

/** Points out a new mission for a unit or an order. One of the same kind keeps its other keys. */
export function missionSketch(kind: MissionKind, owner: string, present?: string, from?: Point): Sketch {
  const path = `${owner}.mission`;
  const kept = present === kind.key && kind.key !== 'defend' && isGiven(path);
  return {
    ...kind,
    id: `${path} ${kind.label}`,
    from,
    done: (points) => {
      const places = oneOrAll(points.map(kind.place));
      return edit(kept ? set(`${path}.${kind.key}`, places) : set(path, { [kind.key]: places }));
    },
  };
}
