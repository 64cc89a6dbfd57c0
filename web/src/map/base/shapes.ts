import { overlap, type Box, type Lens, type Point } from '../geometry';

/** A line, or an area with its holes and further parts. Each ring is x and y of each corner, in metres. */
export interface Shape {
  rings: Float32Array[];
  box: Box;
  kind: string;
  name: string;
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
  let inside = false;
  for (const ring of rings) {
    const corners = cornersOf(ring);
    corners.forEach((a, i) => {
      const b = corners.at(i - 1)!;
      if (a.y > p.y !== b.y > p.y && p.x < a.x + ((p.y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
    });
  }
  return inside;
}
