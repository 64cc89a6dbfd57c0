import { Crowding } from '../crowding';
import { between, type Lens, type Point } from '../geometry';
import type { Sheet } from './paint';
import { cornersOf, visible, type Shape } from './shapes';
import { colours, font, streetStyles } from './style';

type Canvas = OffscreenCanvasRenderingContext2D;

/** Closer than this, floor plans would half cover the names of places. */
const unnamedFrom = 16;

/** The stretches of a line that keep to one direction, near enough to carry a straight name. */
function* straights(corners: Point[], tolerance: number): Generator<[Point, Point]> {
  const off = (p: Point, a: Point, b: Point) => Math.abs((p.x - a.x) * (b.y - a.y) - (p.y - a.y) * (b.x - a.x)) / between(a, b);
  for (let from = 0, to = 1; to < corners.length; to++) {
    const [a, next] = [corners[from]!, corners[to + 1]];
    if (next && corners.slice(from + 1, to + 1).every((p) => off(p, a, next) < tolerance)) continue;
    yield [a, corners[to]!];
    from = to;
  }
}

/** Joins the pieces of each named street end to end, since maps break a street at every junction. */
export function joined(streets: Shape[]): Float32Array[] {
  const key = (p: Point) => `${p.x},${p.y}`;
  const ends = new Map<string, Point[]>();
  const lines = new Set<Point[]>();
  for (const street of streets) {
    let line = cornersOf(street.rings[0]!);
    for (let side = 0; side < 2; side++) {
      line.reverse();
      const other = ends.get(key(line.at(-1)!));
      if (!other || !lines.delete(other)) continue;
      if (key(other[0]!) !== key(line.at(-1)!)) other.reverse();
      line = line.concat(other.slice(1));
    }
    lines.add(line);
    ends.set(key(line[0]!), line).set(key(line.at(-1)!), line);
  }
  return [...lines].map((line) => Float32Array.from(line.flatMap((p) => [p.x, p.y])));
}

function write(g: Canvas, text: string, x: number, y: number) {
  g.strokeText(text, x, y);
  g.fillText(text, x, y);
}

function nameStreet(g: Canvas, lens: Lens, street: Shape, crowding: Crowding, rem: number) {
  const width = g.measureText(street.name).width;
  const named: Point[] = [];
  const apart = 30 * rem;
  for (const ring of street.rings) {
    for (const [a, b] of straights(cornersOf(ring).map(lens.toScreen), rem / 4)) {
      const length = between(a, b);
      const along = (pixels: number) => ({ x: a.x + ((b.x - a.x) * pixels) / length, y: a.y + ((b.y - a.y) * pixels) / length });
      if (length < width) continue;
      for (let s = Math.min(length / 2, 12 * rem + width / 2); s <= length - width / 2; s += 4 * rem) {
        const at = along(s);
        if (!lens.shows(lens.toMap(at), 0) || named.some((other) => between(other, at) < apart)) continue;
        const letters = Array.from({ length: Math.ceil(width / rem) + 2 }, (_, i) => along(s - width / 2 + (i - 0.5) * rem));
        if (!letters.every((p) => crowding.isFree(p.x, p.y, 1.5 * rem, 1.5 * rem))) continue;
        for (const p of letters) crowding.take(p.x, p.y, 1.5 * rem, 1.5 * rem);
        named.push(at);
        g.save();
        g.translate(at.x, at.y);
        g.rotate(Math.atan((b.y - a.y) / (b.x - a.x)));
        write(g, street.name, 0, 0);
        g.restore();
      }
    }
  }
}

export function drawNames(g: Canvas, lens: Lens, sheet: Sheet, rem: number) {
  const crowding = new Crowding(lens);
  Object.assign(g, { textAlign: 'center', textBaseline: 'middle', strokeStyle: colours.halo, lineWidth: 3 });

  Object.assign(g, { font: `italic ${0.8 * rem}px ${font}`, fillStyle: colours.placeName });
  const spacing = new Crowding(lens);
  for (const place of sheet.landmarks) {
    if (lens.scale < place.namedFrom || lens.scale > unnamedFrom || !lens.shows(place, 0)) continue;
    const [{ x, y }, width] = [lens.toScreen(place), g.measureText(place.name).width];
    if (!spacing.claim(x, y, width + 5 * rem, 5 * rem)) continue;
    crowding.take(x, y, width, rem);
    write(g, place.name, x, y);
  }

  Object.assign(g, { font: `${0.8 * rem}px ${font}`, fillStyle: colours.streetName });
  for (const [rank, style] of [...streetStyles.entries()].reverse()) {
    if (lens.scale >= style.namedFrom) for (const street of visible(sheet.streetNames[rank]!, lens)) nameStreet(g, lens, street, crowding, rem);
  }
}
