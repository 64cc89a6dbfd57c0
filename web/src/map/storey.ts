import { floats } from '../api/packed';
import type { DoorChange, Opening, Room, Storey } from '../api/types';
import { between, boxAround, encloses } from './geometry';
import { filled, label, line, setFont } from './marks';
import type { Brush } from './overlays';

const floors: Record<string, string> = { hallway: '#f3eee2', stairwell: '#e6e0d3' };
export const wall = '#3d3833';
const [door, glass, unknown] = ['#8a5a22', '#3f95d0', '#8f8a82'];

/** A shut door lies across its gap and an open one stands aside. A locked one has a bar through it, and a breached one is broken. */
export function drawOpening({ g, lens, rem }: Brush, { kind, at, through, width }: Opening, state?: string) {
  const point = (along: number, out = 0) =>
    lens.toScreen({ x: at.x + (through.y * along + through.x * out) * (width / 2), y: at.y + (through.y * out - through.x * along) * (width / 2) });
  const stroke = (colour: string, thickness: number) => (Object.assign(g, { strokeStyle: colour, lineWidth: thickness }), g.stroke());
  const thick = Math.max(2, lens.scale * 0.14);
  if (kind === 'stairs') {
    const [{ x, y }, tread] = [lens.toScreen(at), Math.min(rem / 2.5, lens.scale / 3)];
    line(g, ...[-2, -1, 0, 1].flatMap((i) => [{ x: x + i * tread, y: y - (i + 0.5) * tread }, { x: x + (i + 1) * tread, y: y - (i + 0.5) * tread }]));
    return stroke(wall, 1.5);
  }
  line(g, point(-1), point(1));
  stroke(kind === 'window' ? glass : '#fff', Math.max(2.5, lens.scale * 0.24));
  if (kind === 'window') return stroke('#fff', 1);
  if (kind !== 'door' || !state) return;
  if (state.startsWith('open')) line(g, point(-1), point(-0.5, 1.9));
  g.setLineDash(state === 'breached' ? [2, 3] : []);
  stroke(door, thick);
  g.setLineDash([]);
  if (state !== 'locked') return;
  line(g, point(0, -0.6), point(0, 0.6));
  stroke(door, thick);
}

/** A point just to each side of an opening. */
export const beside = ({ at, through }: Opening) => [-0.4, 0.4].map((out) => ({ x: at.x + out * through.x, y: at.y + out * through.y }));

export const stateOf = (opening: Opening, { level }: Storey, changes: DoorChange[] = []) =>
  changes.find((each) => each.level === level && between(each.at, opening.at) < 0.3)?.state ?? opening.state;

/** Draws only some of a storey's rooms, with their walls and openings. The rest is one dark mass. */
export function drawKnownRooms(brush: Brush, storey: Storey, known: Room[], changes?: DoorChange[]) {
  const { g, lens } = brush;
  for (const room of storey.rooms) {
    line(g, ...room.outline.map(lens.toScreen));
    g.closePath();
    filled(g, unknown, unknown, Math.max(1, lens.scale * 0.3));
  }
  const sides = known.flatMap(({ outline }) => outline.flatMap((a, i) => [a, outline.at(i - 1)!].flatMap(({ x, y }) => [x, y])));
  const openings = storey.openings.filter((way) => beside(way).some((side) => known.some((room) => encloses(room.outline, side))));
  // A lock cannot be seen.
  const seen = openings.map((way) => (way.state === 'locked' ? { ...way, state: 'shut' } : way));
  drawStorey(brush, { ...storey, rooms: known, openings: seen }, changes, sides);
}

/** `ends` are x and y of one end and then of the other, for each wall. */
export function drawStorey(brush: Brush, storey: Storey, changes?: DoorChange[], ends: ArrayLike<number> = floats(storey.walls)) {
  const { g, lens, rem } = brush;
  for (const room of storey.rooms) {
    line(g, ...room.outline.map(lens.toScreen));
    g.fillStyle = floors[room.kind] ?? '#fffdf8';
    g.fill();
  }
  g.beginPath();
  for (let i = 0; i < ends.length; i += 4) {
    g.moveTo(lens.x(ends[i]!), lens.y(ends[i + 1]!));
    g.lineTo(lens.x(ends[i + 2]!), lens.y(ends[i + 3]!));
  }
  Object.assign(g, { strokeStyle: wall, lineWidth: Math.max(1, lens.scale * 0.2), lineCap: 'square' });
  g.stroke();
  if (lens.scale < 5) return;
  g.lineCap = 'butt';
  for (const opening of storey.openings) drawOpening(brush, opening, stateOf(opening, storey, changes));
  if (lens.scale < 1.3 * rem) return;
  setFont(brush, 0.75, 400);
  for (const room of storey.rooms) {
    const { west, east } = boxAround(room.outline);
    const fits = room.kind !== 'stairwell' && g.measureText(room.name).width + rem < (east - west) * lens.scale;
    if (fits) label(g, room.name, lens.toScreen(room.middle), '#6d665c');
  }
}
