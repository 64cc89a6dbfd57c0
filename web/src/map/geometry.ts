import type { Bounds as Box } from '../api/types';

/** Metres east and north of the map's centre, or CSS pixels right and down. */
export interface Point {
  x: number;
  y: number;
}

export type { Box };

/** The point at the middle of the picture, and the pixels in a metre. */
export interface Camera extends Point {
  scale: number;
}

/** A camera and the size of its picture: all that is needed to go between the map and the screen. */
export class Lens {
  readonly scale: number;
  readonly box: Box;

  constructor(
    readonly camera: Camera,
    readonly width: number,
    readonly height: number,
  ) {
    this.scale = camera.scale;
    const [dx, dy] = [width / 2 / this.scale, height / 2 / this.scale];
    this.box = { west: camera.x - dx, east: camera.x + dx, south: camera.y - dy, north: camera.y + dy };
  }

  x = (east: number) => (east - this.box.west) * this.scale;
  y = (north: number) => (this.box.north - north) * this.scale;
  toScreen = (p: Point): Point => ({ x: this.x(p.x), y: this.y(p.y) });
  toMap = (p: Point): Point => ({ x: this.box.west + p.x / this.scale, y: this.box.north - p.y / this.scale });

  /** Whether a point of the map is in the picture, or within so many pixels of it. */
  shows(p: Point, margin = 40): boolean {
    const [x, y] = [this.x(p.x), this.y(p.y)];
    return x > -margin && y > -margin && x < this.width + margin && y < this.height + margin;
  }
}

export const between = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function boxAround(points: Iterable<Point>): Box {
  const box = { west: Infinity, south: Infinity, east: -Infinity, north: -Infinity };
  for (const p of points) {
    box.west = Math.min(box.west, p.x);
    box.east = Math.max(box.east, p.x);
    box.south = Math.min(box.south, p.y);
    box.north = Math.max(box.north, p.y);
  }
  return box;
}

export const middleOf = (box: Box): Point => ({ x: (box.west + box.east) / 2, y: (box.south + box.north) / 2 });

export const overlap = (a: Box, b: Box) => a.west <= b.east && b.west <= a.east && a.south <= b.north && b.south <= a.north;

export const grown = (box: Box, by: number): Box => ({ west: box.west - by, south: box.south - by, east: box.east + by, north: box.north + by });

export const encloses = (ring: Point[], p: Point) =>
  ring.reduce((inside, a, i) => {
    const b = ring.at(i - 1)!;
    return inside !== (a.y > p.y !== b.y > p.y && p.x < a.x + ((p.y - a.y) * (b.x - a.x)) / (b.y - a.y));
  }, false);
