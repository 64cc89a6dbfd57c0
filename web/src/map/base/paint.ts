import type { Box, Lens, Point } from '../geometry';
import { drawNames } from './names';
import { drawRelief, type Relief } from './relief';
import { trace, visible, type Shape } from './shapes';
import { barrierStyles, colours, coverOf, streetStyles } from './style';

export interface Landmark extends Point {
  name: string;
  /** The scale from which it is named. */
  namedFrom: number;
}

/** A map, ready to draw. */
export interface Sheet {
  bounds: Box;
  relief?: Relief;
  areas: Shape[];
  water: Shape[];
  /** By rank, as in streetStyles. */
  streets: Shape[][];
  /** The same, with one shape for each name. */
  streetNames: Shape[][];
  barriers: Shape[];
  buildings: Shape[];
  landmarks: Landmark[];
}

type Canvas = OffscreenCanvasRenderingContext2D;

function fill(g: Canvas, lens: Lens, shapes: Shape[], colour: (shape: Shape) => string, outlined = false) {
  for (const shape of visible(shapes, lens)) {
    g.fillStyle = colour(shape);
    trace(g, lens, shape.rings, true);
    g.fill('evenodd');
    if (outlined) g.stroke();
  }
}

function stroke(g: Canvas, lens: Lens, shapes: Shape[], colour: string, least: number, extra = 0) {
  g.strokeStyle = colour;
  for (const shape of visible(shapes, lens)) {
    g.lineWidth = Math.max(least, shape.width * lens.scale) + extra;
    trace(g, lens, shape.rings, false);
    g.stroke();
  }
}

function drawBarriers(g: Canvas, lens: Lens, barriers: Shape[], kinds: string[]) {
  for (const kind of kinds) {
    const { colour, least, dash, drawnFrom } = barrierStyles[kind]!;
    g.setLineDash(dash);
    // Garden walls matter close up, and from afar would only clutter the town.
    g.globalAlpha = drawnFrom > 0.3 ? Math.min(1, 0.1 + lens.scale / 4) : 1;
    if (lens.scale >= drawnFrom) stroke(g, lens, barriers.filter((barrier) => barrier.kind === kind), colour, least);
  }
  g.setLineDash([]);
  g.globalAlpha = 1;
}

function drawGates(g: Canvas, lens: Lens, barriers: Shape[]) {
  Object.assign(g, { fillStyle: '#fff', strokeStyle: colours.outline, lineWidth: 1 });
  for (const { box } of visible(barriers, lens).filter(({ kind }) => kind === 'gate')) {
    g.beginPath();
    g.arc(lens.x(box.west), lens.y(box.south), 0.6 * lens.scale, 0, 2 * Math.PI);
    g.fill();
    g.stroke();
  }
}

function drawStreets(g: Canvas, lens: Lens, streets: Shape[][]) {
  const ranks = streetStyles.map((style, rank) => ({ ...style, shapes: streets[rank]! })).filter((rank) => lens.scale >= rank.drawnFrom);
  const paths = ranks.find((rank) => rank.least === 0);
  if (paths && lens.scale < 2) {
    g.setLineDash([3, 3]);
    stroke(g, lens, ranks.shift()!.shapes.map((path) => ({ ...path, width: 0 })), colours.path, 1);
    g.setLineDash([]);
  }
  // All kerbs go under all roadways, so that junctions are open.
  for (const { shapes, least } of ranks) if (lens.scale > 0.3 || least > 2) stroke(g, lens, shapes, colours.kerb, least, 1.6);
  for (const { shapes, least, fill } of ranks) stroke(g, lens, shapes, fill, least);
}

function drawBuildings(g: Canvas, lens: Lens, buildings: Shape[]) {
  const near = lens.scale > 0.7;
  if (near) {
    const cast = Math.min(4, lens.scale * 1.2);
    g.translate(cast, cast);
    fill(g, lens, buildings, () => colours.shadow);
    g.translate(-cast, -cast);
  }
  g.strokeStyle = colours.outline;
  g.lineWidth = Math.min(1.4, lens.scale * 0.6);
  fill(g, lens, buildings, ({ kind }) => (kind === 'canopy' ? colours.canopy : near ? colours.building : colours.farBuilding), near);
}

export function paint(g: Canvas, lens: Lens, sheet: Sheet, rem: number) {
  const { west, south, east, north } = sheet.bounds;
  const world = [lens.x(west), lens.y(north), (east - west) * lens.scale, (north - south) * lens.scale] as const;
  g.lineJoin = g.lineCap = 'round';
  g.fillStyle = colours.beyond;
  g.fillRect(0, 0, lens.width, lens.height);
  g.save();
  g.beginPath();
  g.rect(...world);
  g.clip();
  g.fillStyle = colours.ground;
  g.fill();
  fill(g, lens, sheet.areas, (area) => coverOf(area.kind));
  if (sheet.relief) drawRelief(g, lens, sheet.relief);
  fill(g, lens, sheet.water, () => colours.water);
  drawBarriers(g, lens, sheet.barriers, ['river', 'stream']);
  drawStreets(g, lens, sheet.streets);
  drawBarriers(g, lens, sheet.barriers, ['hedge', 'fence', 'wall']);
  if (lens.scale > 2) drawGates(g, lens, sheet.barriers);
  drawBuildings(g, lens, sheet.buildings);
  drawNames(g, lens, sheet, rem);
  g.restore();
  g.strokeStyle = colours.edge;
  g.lineWidth = 1.5;
  g.strokeRect(...world);
}
