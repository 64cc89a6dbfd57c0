import { signal } from '@preact/signals';
import type { DraftEdit, DraftShape, DraftSpot } from '../api/types';
import { lens } from '../map/camera';
import { between, boxAround, encloses, middleOf, type Point } from '../map/geometry';
import type { Tool } from '../map/tools';
import { edit, remove, set } from './draft';
import { isClosed, outdoorsAt, pixels, placeAt, rounded, shownShapes, snapped, spotAt } from './ground';
import { boxed, edgesOf, minus, nearest, nearestOnEdges, pair, plus, xy } from './plane';
import { choose, chosen, found, missionOf, things, type Thing } from './selection';
import { buildingAt } from './sketches';

/** A point that can be dragged. */
export interface Handle extends Point {
  /** The path of what it moves. */
  path: string;
  /** The path of what it selects. */
  owner: string;
  /** The edits for letting it go at a point. */
  put: (to: Point) => DraftEdit[];
  snap?: (to: Point) => Point;
  /** For the middle of a shape's side: the index of the corner that dragging it adds. */
  adds?: number;
}

/** The drag in progress. It lasts until the server has answered. */
export const dragging = signal<{ handle: Handle; from: Point; to: Point } | null>(null);

/** Where to draw a point that is written at a path. */
export function carried(path: string, at: Point): Point {
  const drag = dragging.value;
  return drag && (path === drag.handle.path || path.startsWith(drag.handle.path + '.')) ? plus(at, minus(drag.to, drag.handle)) : at;
}

const spotHandle = (spot: DraftSpot, owner: string, place: (p: Point) => unknown): Handle => ({ ...spot, owner, put: (to) => [set(spot.path, place(to))] });

/** The marker by which a thing is taken, whether or not it is selected. */
function markerOf(thing: Thing): Handle[] {
  if (thing.is === 'shape' || !thing.at || (thing.at.lost && thing.is !== 'unit')) return [];
  if (thing.is !== 'unit') return [spotHandle(thing.at, thing.path, thing.is === 'place' ? spotAt : thing.at.level === undefined ? outdoorsAt : placeAt)];
  const { members, at, path } = thing;
  if (!members) return [spotHandle(at, path, placeAt)];
  const moved = (to: Point) => members.map((member) => ({ ...xy(plus(member, minus(to, at))), floor: member.level }));
  return [{ ...at, path: `${path}.positions`, owner: path, put: (to) => [set(`${path}.positions`, moved(to))] }];
}

export const cornerPath = (shape: DraftShape, i: number) => `${shape.path}.${shape.key ?? 'corner'}.${i}`;

function cornersOf(shape: DraftShape): Handle[] {
  const points = shape.points ?? [];
  return (points.length > 1 ? points : []).map((corner, i) => ({
    ...corner,
    path: cornerPath(shape, i),
    owner: shape.path,
    snap: (to) => snapped(to, shape.path),
    put: (to) => (shape.key ? [set(cornerPath(shape, i), pair(to))] : Object.entries(boxed(to, points[(i + 2) % 4]!)).map(([key, value]) => set(`${shape.path}.${key}`, value))),
  }));
}

/** The edits that give a shape other corners. A rectangle becomes an outline. */
const reshape = ({ path, key }: DraftShape, points: Point[]) => [
  ...(key ? [] : ['x', 'y', 'width', 'depth'].map((name) => remove(`${path}.${name}`))),
  set(`${path}.${key ?? 'outline'}`, points.map(pair)),
];

/** A side that is too short on the screen has none, so that the shape can still be dragged by it. */
function middlesOf(shape: DraftShape): Handle[] {
  return edgesOf(shape.points ?? [], isClosed(shape)).flatMap(([a, b], i) => {
    const put = (to: Point) => reshape(shape, shape.points!.toSpliced(i + 1, 0, to));
    const middle = { ...middleOf(boxAround([a, b])), path: `${shape.path}.side.${i}`, owner: shape.path };
    return between(a, b) > pixels(60) ? { ...middle, adds: i + 1, snap: (to: Point) => snapped(to, shape.path), put } : [];
  });
}

function removeCorner(at: Point) {
  const shape = chosen.value;
  if (shape?.is !== 'shape' || (shape.points ?? []).length <= (isClosed(shape) ? 3 : 2)) return;
  const corner = nearest(at, shape.points!, reach());
  return corner && edit(...reshape(shape, shape.points!.filter((other) => other !== corner)));
}

/** The handles that only the selected thing has. */
export function handlesOf(thing?: Thing): Handle[] {
  if (!thing || thing.is === 'place') return [];
  if (thing.is === 'shape') return [...middlesOf(thing), ...cornersOf(thing)];
  const mission = missionOf(thing);
  const place = (spot: DraftSpot) => (spot.level === undefined ? outdoorsAt : mission?.spots?.length === 1 ? buildingAt : placeAt);
  const handles = found(mission?.spots).map((spot) => spotHandle(spot, thing.path, place(spot)));
  if (thing.is === 'unit') return [...handles, ...found(thing.members?.slice(1)).map((member) => spotHandle(member, thing.path, spotAt))];
  const { at, radius, path } = thing;
  if (!at || at.lost || !radius || at.level !== undefined) return handles;
  return [{ x: at.x + radius, y: at.y, path: `${path}.radius`, owner: path, put: (to) => [set(`${path}.radius`, Math.max(1, Math.round(between(at, to))))] }];
}

/** The small things come before those that they lie in. */
function shapeAt(p: Point): DraftShape | undefined {
  const onLine = (shape: DraftShape) => nearestOnEdges(p, edgesOf(shape.points!, isClosed(shape)), pixels(7));
  const shapes = shownShapes.value;
  return (
    shapes.findLast((shape) => !isClosed(shape) && shape.kind !== 'streets' && onLine(shape)) ??
    shapes.findLast((shape) => isClosed(shape) && shape.path === chosen.value?.path && onLine(shape)) ??
    shapes.findLast((shape) => (isClosed(shape) ? encloses(shape.points!, p) : onLine(shape)))
  );
}

const reach = () => pixels(Math.max(14, lens.peek().width / 45));

/** Of two that are equally near, the one that is drawn on top. */
const markerAt = (p: Point) => nearest(p, things.value.flatMap(markerOf).reverse(), reach());

/** What a press at a point would take. A shape has to be selected first, so that the map can be dragged by any other. */
export function handleAt(p: Point): Handle | undefined {
  const own = chosen.value;
  const marker = nearest(p, [...handlesOf(own), ...(own ? markerOf(own) : [])], reach() * 0.6) ?? markerAt(p);
  if (marker || !own || shapeAt(p)?.path !== own.path) return marker;
  return { ...p, path: own.path, owner: own.path, snap: (to) => plus(p, rounded(minus(to, p))), put: (to) => [{ op: 'move', path: own.path, by: xy(minus(to, p)) }] };
}

/** The edits that take the selected thing to a point, for the keyboard. */
export function bring(thing: Thing, to: Point): DraftEdit[] {
  if (thing.is !== 'shape') return markerOf(thing)[0]?.put(to) ?? [];
  const points = thing.points ?? [];
  const middle = points.reduce((sum, p) => plus(sum, { x: p.x / points.length, y: p.y / points.length }), { x: 0, y: 0 });
  return [{ op: 'move', path: thing.path, by: xy(rounded(minus(to, middle))) }];
}

export const selectTool: Tool = {
  cancel: () => choose(null),
  click: (at) => choose(markerAt(at)?.owner ?? shapeAt(at)?.path ?? null),
  rightClick: removeCorner,
  grab: (from) => {
    const handle = dragging.peek() ? undefined : handleAt(from);
    if (!handle) return false;
    choose(handle.owner);
    dragging.value = { handle, from, to: handle };
    return true;
  },
  drag: (at) => {
    const { handle, from, to } = dragging.peek()!;
    const next = plus(handle, minus(at, from));
    if (to !== handle || between(at, from) > pixels(4)) dragging.value = { handle, from, to: handle.snap?.(next) ?? next };
  },
  drop: async () => {
    const { handle, from, to } = dragging.peek()!;
    if (to === handle) choose(markerAt(from)?.owner ?? handle.owner);
    else await edit(...handle.put(to));
    dragging.value = null;
  },
};
