import { series } from '../../api/packed';
import type { Layer } from '../../api/types';
import { encloses, overlap, type Box, type Lens, type Point } from '../geometry';

/** A line, or an area with its holes and further parts. Each ring is x and y of each corner, in metres. */
export interface Shape {
  rings: Float32Array[];
  box: Box;
  kind: string;
  name: string;
  /** That of a line, the height of a building, or how far a named place reaches. */
  width: number;
}

export function shapeOf(rings: Float32Array[], kind = '', name = '', width = 0): Shape {
  const box = { west: Infinity, south: Infinity, east: -Infinity, north: -Infinity };
  for (const ring of rings) {
    for (let i = 0; i < ring.length; i += 2) {
      box.west = Math.min(box.west, ring[i]! - width);
      box.east = Math.max(box.east, ring[i]! + width);
      box.south = Math.min(box.south, ring[i + 1]! - width);
      box.north = Math.max(box.north, ring[i + 1]! + width);
    }
  }
  return { rings, box, kind, name, width };
}

/** The features of a layer, in its order. `extra` means what the API says of that layer. */
export async function shapesOf(layer: Layer): Promise<(Shape & { extra: number })[]> {
  const [x, y, pathEnds, featureEnds, kind, name, size, extra] = await Promise.all([
    series(layer.x), series(layer.y), series(layer.path_ends), series(layer.feature_ends),
    series(layer.kind), series(layer.name), series(layer.size), series(layer.extra),
  ]);
  const xy = new Float32Array(2 * x.length).map((_, i) => (i % 2 ? y : x)[i >> 1]! / 100);
  const paths = Array.from(pathEnds, (end, i) => xy.subarray(2 * (pathEnds[i - 1] ?? 0), 2 * end));
  return Array.from(featureEnds, (end, i) => ({
    ...shapeOf(paths.slice(featureEnds[i - 1] ?? 0, end), layer.words[kind[i]!], layer.words[name[i]!], size[i]! / 100),
    extra: extra[i]!,
  }));
}

export const visible = <S extends Shape>(shapes: S[], lens: Lens) => shapes.filter((shape) => overlap(shape.box, lens.box));

export function cornersOf(ring: Float32Array): Point[] {
  return Array.from({ length: ring.length / 2 }, (_, i) => ({ x: ring[2 * i]!, y: ring[2 * i + 1]! }));
}

/** Begins a path in pixels along some rings. */
export function trace(g: CanvasDrawPath & CanvasPath, lens: Lens, rings: Float32Array[], closed: boolean) {
  g.beginPath();
  for (const ring of rings) {
    g.moveTo(lens.x(ring[0]!), lens.y(ring[1]!));
    for (let i = 2; i < ring.length; i += 2) g.lineTo(lens.x(ring[i]!), lens.y(ring[i + 1]!));
    if (closed) g.closePath();
  }
}

export function contains({ rings, box }: Shape, p: Point): boolean {
  if (p.x < box.west || p.x > box.east || p.y < box.south || p.y > box.north) return false;
  return rings.filter((ring) => encloses(cornersOf(ring), p)).length % 2 === 1;
}
