import type { DraftEdit, DraftShape } from '../api/types';
import { boxAround, middleOf, encloses, type Point } from '../map/geometry';
import { notify } from '../shell/notices';
import { floor } from '../shell/state';
import { add, edit, field, isWithin, layout, remove, set } from './draft';
import { aligned, openedAt, pixels, shownShapes, snapped } from './ground';
import { areaOf, edgesOf, grainOf, nearestOnEdges, pair } from './plane';
import { choose, freshName } from './selection';
import type { Sketch } from './Sketcher';

const buildings = 'map.draw.buildings';

const drawnAt = (p: Point) => layout.value.shapes.findLast((shape) => shape.kind === 'buildings' && encloses(shape.points ?? [], p));

/** The outline of the building, drawn or not, that holds the middle of some points. */
function outlineAround(...points: Point[]) {
  const middle = middleOf(boxAround(points));
  return drawnAt(middle)?.points ?? openedAt(middle)?.rings[0];
}

/** The edits that put a room on the floor shown. Floors below it that have none become one room each. */
function roomIn(building: DraftShape, room: object): DraftEdit[] {
  const [floors, level] = [`${building.path}.floors`, floor.value];
  if (level < (building.floors ?? 0)) return [add(`${floors}.${level}.rooms`, room)];
  const edits = [];
  for (let below = building.floors ?? 0; below < level; below++) edits.push(add(floors, { rooms: [areaOf(building.points!)] }));
  if (field(`${building.path}.seed`) !== undefined) edits.push(remove(`${building.path}.seed`));
  if (Number(field(`${building.path}.levels`)) <= level) edits.push(set(`${building.path}.levels`, level + 1));
  return [...edits, add(floors, { rooms: [room] })];
}

async function addRoom(corners: Point[]) {
  if (floor.value < 0) return notify('Rooms can be drawn from the ground floor up.', true);
  const middle = middleOf(boxAround(corners));
  const room = { name: freshName(layout.value.shapes, 'room'), ...areaOf(corners) };
  const [drawn, real] = [drawnAt(middle), openedAt(middle)];
  // One of the map's own buildings is drawn again, and so replaced. A room in the open is a building too.
  const [outline = corners, ...holes] = real?.rings ?? [];
  const own = { outline: outline.map(pair), holes: holes.length ? holes.map((hole) => hole.map(pair)) : undefined, levels: Math.min(64, Math.max(real?.levels ?? 1, floor.value + 1)) };
  const path = `${buildings}.${layout.value.shapes.filter((shape) => shape.kind === 'buildings').length}`;
  const edits = drawn ? roomIn(drawn, room) : [add(buildings, real ? own : areaOf(corners)), ...roomIn({ path, kind: 'buildings', points: outline }, room)];
  if (await edit(...edits)) choose(layout.value.shapes.find((shape) => shape.name === room.name)?.path ?? null);
}

export const roomSketch: Sketch = {
  id: 'Room',
  form: 'area',
  hint: 'Draw a room, inside a building or in the open.',
  repeats: true,
  snap: (at, other = at) => {
    const outline = outlineAround(at, other);
    return outline ? aligned(at, outline) : snapped(at);
  },
  grain: (a, b) => grainOf(outlineAround(a, b) ?? [a]),
  done: addRoom,
};

const shownRooms = () => shownShapes.value.filter((shape) => shape.kind === 'rooms');
const onWall = (at: Point, rooms = shownRooms()) => nearestOnEdges(at, rooms.flatMap((room) => edgesOf(room.points!, true)), pixels(24));

/** Puts a door or a window in the wall of a drawn room, or stairs inside one. */
export function openingSketch(id: string, key: 'doors' | 'windows' | 'stairs'): Sketch {
  const inWall = key !== 'stairs';
  return {
    id,
    form: 'point',
    hint: inWall ? `Click a wall of a drawn room to put a ${id.toLowerCase()} in it.` : 'Click inside a drawn room, where stairs lead up.',
    repeats: true,
    snap: (at) => (inWall && onWall(at)) || at,
    done: async ([at]) => {
      const room = shownRooms().find((each) => (inWall ? onWall(at!, [each]) : encloses(each.points!, at!)));
      if (!room) return notify(`There is no drawn room here on this floor. Draw one first, with Room.`, true);
      const list = room.path.replace(/rooms\.\d+$/, key);
      if (await edit(add(list, pair(at!)))) choose(layout.value.shapes.findLast((shape) => isWithin(shape.path, list))?.path ?? null);
    },
  };
}
