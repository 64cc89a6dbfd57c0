import { between, type Point } from '../map/geometry';

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });

/** Metres to the centimetre. */
const tidy = (metres: number) => Math.round(metres * 100) / 100;
export const pair = (p: Point) => [tidy(p.x), tidy(p.y)];
export const xy = (p: Point) => ({ x: tidy(p.x), y: tidy(p.y) });

export function edgesOf(points: Point[], closed: boolean): [Point, Point][] {
  const edges = points.map((p, i): [Point, Point] => [p, points[(i + 1) % points.length]!]);
  return closed || points.length === 1 ? edges : edges.slice(0, -1);
}

function nearestOnEdge(p: Point, [a, b]: [Point, Point]): Point {
  const [along, to] = [minus(b, a), minus(p, a)];
  const share = Math.max(0, Math.min(1, (to.x * along.x + to.y * along.y) / (along.x ** 2 + along.y ** 2) || 0));
  return { x: a.x + share * along.x, y: a.y + share * along.y };
}

/** The nearest of some points, if any is within reach. */
export function nearest<T extends Point>(p: Point, points: T[], reach = Infinity): T | undefined {
  let best;
  for (const point of points) if (between(p, point) <= reach) [best, reach] = [point, between(p, point)];
  return best;
}

export const nearestOnEdges = (p: Point, edges: [Point, Point][], reach?: number) => nearest(p, edges.map((edge) => nearestOnEdge(p, edge)), reach);

export const turned = (p: Point, angle: number): Point => ({ x: p.x * Math.cos(angle) - p.y * Math.sin(angle), y: p.x * Math.sin(angle) + p.y * Math.cos(angle) });

/** The angle of an outline's longest side, within a right angle. */
export function grainOf(ring: Point[]): number {
  const [a, b] = edgesOf(ring, true).reduce((best, edge) => (between(...edge) > between(...best) ? edge : best));
  return Math.atan2(b.y - a.y, b.x - a.x) % (Math.PI / 2);
}

/** The rectangle with two opposite corners, turned by an angle. */
export function rectangle(from: Point, to: Point, angle = 0): Point[] {
  const [a, b] = [turned(from, -angle), turned(to, -angle)];
  return [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }].map((corner) => turned(corner, angle));
}

/** An upright rectangle as a scenario writes it. */
export function boxed(a: Point, b: Point) {
  return { ...xy({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }), width: tidy(Math.abs(a.x - b.x)), depth: tidy(Math.abs(a.y - b.y)) };
}

/** An area as a scenario writes it. */
export function areaOf(corners: Point[]) {
  const upright = corners.length === 4 && edgesOf(corners, true).every(([a, b]) => Math.min(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < 0.005);
  return upright ? boxed(corners[0]!, corners[2]!) : { outline: corners.map(pair) };
}
