import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { call } from '../api/client';
import type { DraftBuilding, DraftShape, Map as MapData } from '../api/types';
import { lens } from '../map/camera';
import { encloses, type Point } from '../map/geometry';
import { floor } from '../shell/state';
import { draft, layout } from './draft';
import { edgesOf, grainOf, nearest, nearestOnEdges, turned, xy } from './plane';
import { found } from './selection';

/** The pixels in a metre from which buildings show their rooms. */
const indoorScale = 6;

export const ground = signal<MapData | null>(null);

const fetched = signal<DraftBuilding[]>([]);
const isClose = computed(() => lens.value.scale >= indoorScale);

/** The buildings whose insides are shown. */
export const opened = computed(() => (isClose.value ? fetched.value : []));

/** Keeps the map and the insides of the buildings in view up to date. */
export function GroundKeeper() {
  const { draft: id, map } = draft.value!;
  const { box } = lens.value;
  // A call that fails was overtaken by an edit or lost with the server, and the page says so already.
  const fetchInto = <T>(wanted: unknown, ms: number, ask: () => Promise<T>, keep: (answer: T) => void) => {
    let current = true;
    const timer = setTimeout(() => wanted && ask().then((answer) => current && keep(answer), () => {}), ms);
    return () => ((current = false), clearTimeout(timer));
  };
  useEffect(() => () => void ((ground.value = null), (fetched.value = [])), [id]);
  useEffect(() => fetchInto(map, 0, () => call('draft.map', { draft: id }), (data) => (ground.value = data)), [id, map]);
  useEffect(() => fetchInto(map && isClose.peek(), 80, () => call('draft.buildings', { draft: id, bounds: box }), (list) => (fetched.value = list)), [id, map, box]);
  return null;
}

/** So many pixels, in metres. */
export const pixels = (n: number) => n / lens.peek().scale;

export const isClosed = (shape: DraftShape) => ['buildings', 'rooms', 'water', 'woods'].includes(shape.kind);

/** The drawn shapes that can be seen: all but those on other floors. */
export const shownShapes = computed(() => layout.value.shapes.filter((shape) => shape.points?.length && (shape.level === undefined || (shape.level === floor.value && isClose.value))));

export const openedAt = (p: Point) => opened.value.find((building) => encloses(building.rings[0]!, p));

export const storeyOf = (building: DraftBuilding) => building.storeys.find((storey) => storey.level === floor.value);

/** Rounds to a length that suits the zoom. */
export function rounded(p: Point): Point {
  const step = [0.1, 0.5, 1].find((metres) => metres >= pixels(2)) ?? 1;
  return { x: Math.round(p.x / step) * step, y: Math.round(p.y / step) * step };
}

/** Draws a point to a corner or a side near it, but not to one of the shape at `except`. */
export function snapped(p: Point, except?: string): Point {
  const shapes = shownShapes.value.filter((shape) => shape.path !== except);
  const edges = shapes.flatMap((shape) => edgesOf(shape.points!, isClosed(shape)));
  edges.push(...opened.value.flatMap((building) => (building.id.startsWith('drawn/') ? [] : edgesOf(building.rings[0]!, true))));
  return nearest(p, edges.flat(), pixels(9)) ?? nearestOnEdges(p, edges, pixels(6)) ?? rounded(p);
}

/** Lines a room's corner up with those of its building and of the other rooms. */
export function aligned(p: Point, outline: Point[]): Point {
  const angle = grainOf(outline);
  const corners = [...outline, ...shownShapes.value.filter((shape) => shape.kind === 'rooms').flatMap((room) => room.points!)].map((corner) => turned(corner, -angle));
  const own = turned(p, -angle);
  const on = (axis: 'x' | 'y') => (nearest(own, corners.map((corner) => ({ ...own, [axis]: corner[axis] })), pixels(10)) ?? rounded(own))[axis];
  return turned({ x: on('x'), y: on('y') }, angle);
}

/** A point as a place: with its floor if it is in a building whose rooms are shown. */
export function spotAt(p: Point) {
  const building = openedAt(p);
  return building && storeyOf(building) ? { ...xy(rounded(p)), floor: floor.value } : xy(rounded(p));
}

/** The name of the scenario's place that was pointed at. */
function placeNear(p: Point): string | undefined {
  const { places } = layout.value;
  const at = nearest(p, found(places.map((place) => place.at)), pixels(12));
  return places.find((place) => place.at === at)?.name;
}

/** What was pointed at, as a scenario writes it. */
export const placeAt = (p: Point) => placeNear(p) ?? spotAt(p);

export const outdoorsAt = (p: Point) => placeNear(p) ?? xy(rounded(p));
