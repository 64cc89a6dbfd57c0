import type { DraftItem, DraftMission, DraftShape, DraftUnit } from '../api/types';
import { between, type Point } from '../map/geometry';
import { cased, disc, filled, ink, label, line, setFont, star } from '../map/marks';
import { depth, useOverlay, type Brush } from '../map/overlays';
import { drawStorey } from '../map/storey';
import { drawSymbol, inks, type Identity, type Look } from '../map/symbols';
import { floor } from '../shell/state';
import { capital } from '../ui/format';
import { layout, remarks } from './draft';
import { isClosed, opened, shownShapes, storeyOf } from './ground';
import { carried, cornerPath, dragging, handlesOf } from './handles';
import { plus, rectangle } from './plane';
import { chosen, found, timingOf } from './selection';

const [accent, gold, bad] = ['#0b5cad', '#f2b632', '#b3261e'];

export function lookOf({ stance, size }: Pick<DraftUnit, 'stance' | 'size'>): Look {
  return { identity: stance as Identity, echelon: size === 1 ? 'person' : size <= 6 ? 'team' : size <= 16 ? 'squad' : size <= 50 ? 'platoon' : 'company' };
}

const isChosen = (thing: { path: string }) => chosen.value?.path === thing.path;

function interiors(brush: Brush) {
  for (const storey of opened.value.flatMap((building) => storeyOf(building) ?? [])) drawStorey(brush, storey);
}

function shape({ g, lens, rem }: Brush, drawn: DraftShape) {
  let points = drawn.points!.map((p, i) => carried(cornerPath(drawn, i), p));
  const pulled = points.findIndex((_, i) => dragging.value?.handle.path === cornerPath(drawn, i));
  if (!drawn.key && pulled >= 0) points = rectangle(points[pulled]!, points[(pulled + 2) % 4]!);
  const { handle, to } = dragging.value ?? {};
  if (handle?.adds && handle.owner === drawn.path) points.splice(handle.adds, 0, to!);
  if (!points.some((p) => lens.shows(p, lens.width))) return;
  if (points.length === 1) {
    disc(g, lens.toScreen(points[0]!), 0.45 * rem);
    filled(g, isChosen(drawn) ? gold : '#fff', ink);
    return label(g, drawn.kind[0]!.toUpperCase(), lens.toScreen(points[0]!));
  }
  line(g, ...points.map(lens.toScreen));
  if (isClosed(drawn)) g.closePath();
  if (remarks.value.some((remark) => remark.fault && (remark.path + '.').startsWith(drawn.path + '.'))) cased(g, bad, 2.5, [6, 5]);
  else if (isChosen(drawn)) cased(g, accent, 2.5);
  else if (drawn.kind !== 'streets' || layout.value.provisional) Object.assign(g, { strokeStyle: 'rgb(23 34 46 / 55%)', lineWidth: layout.value.provisional ? 2 : 1 }).stroke();
}

const hues: Record<string, string> = { hazard: '#b3261e', rumour: '#7b3fa0', repair: '#176b45', change: '#176b45', heat: '#b85400', group: '#1f6f78' };

function area({ g, lens, rem }: Brush, item: DraftItem, caption: string) {
  if (!item.at || item.at.lost) return;
  const [centre, drag, colour] = [carried(item.at.path, item.at), dragging.value, hues[item.kind]!];
  const radius = drag?.handle.path === `${item.path}.radius` ? between(centre, drag.to) : item.at.level === undefined ? (item.radius ?? 0) : 0;
  const at = lens.toScreen(centre);
  disc(g, at, radius * lens.scale);
  g.fillStyle = colour + '1c';
  g.fill();
  cased(g, colour, isChosen(item) ? 3 : 1.5, item.kind === 'group' || item.kind === 'heat' ? [] : [8, 6]);
  if (item.kind === 'hazard') star(g, at, 0.7 * rem);
  else disc(g, at, 0.35 * rem);
  filled(g, colour, '#fff', 1.5);
  label(g, caption, { x: at.x, y: at.y - Math.max(1.3 * rem, Math.min(radius * lens.scale + 0.7 * rem, 9 * rem)) }, colour);
}

function arrow(g: CanvasRenderingContext2D, tip: Point, angle: number, size: number, colour: string) {
  line(g, ...[[0, 0], [-1, 0.45], [-0.75, 0], [-1, -0.45]].map(([along, across]) => ({ x: tip.x + size * (along! * Math.cos(angle) - across! * Math.sin(angle)), y: tip.y + size * (along! * Math.sin(angle) + across! * Math.cos(angle)) })));
  g.closePath();
  filled(g, colour, '#fff');
}

function route({ g, lens, rem }: Brush, from: Point | undefined, mission: DraftMission, colour: string, bold: boolean, timing?: string) {
  const stops = found(mission.spots).map((spot) => lens.toScreen(carried(spot.path, spot)));
  const way = [...(from ? [lens.toScreen(from)] : []), ...stops, ...(mission.loop ? stops.slice(0, 1) : [])];
  line(g, ...way);
  cased(g, colour, bold ? 3 : 2, timing ? [3, 7] : []);
  way.slice(1).forEach((to, i) => {
    const [start, length] = [way[i]!, between(way[i]!, to)];
    const share = Math.max(0.6, 1 - (1.5 * rem) / length);
    if (length > 3 * rem) arrow(g, { x: start.x + share * (to.x - start.x), y: start.y + share * (to.y - start.y) }, Math.atan2(to.y - start.y, to.x - start.x), rem, colour);
  });
  for (const stop of stops) {
    disc(g, stop, 0.25 * rem);
    filled(g, colour, '#fff');
  }
  const [a, b] = way.length > 1 ? way : [way[0], way[0]];
  if (!a || !b || (from && between(a, b) < 6 * rem) || (timing && !bold)) return;
  label(g, capital(mission.kind) + (timing ? ` ${timing.slice(0, 40)}` : ''), { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, colour);
}

function unit({ g, lens, rem }: Brush, shown: DraftUnit) {
  const [at, look] = [lens.toScreen(carried(shown.at.path, shown.at)), lookOf(shown)];
  const colour = inks[look.identity];
  g.globalAlpha = opened.value.length && (shown.at.level ?? floor.value) !== floor.value ? 0.45 : 1;
  if (shown.scatter) {
    disc(g, at, shown.scatter * lens.scale);
    cased(g, colour, 1, [2, 5]);
  }
  for (const member of found(shown.members)) {
    disc(g, lens.toScreen(carried(member.path, member)), 0.28 * rem);
    filled(g, colour, '#fff');
  }
  if (isChosen(shown)) {
    disc(g, at, 1.75 * rem);
    filled(g, 'rgb(242 182 50 / 45%)', ink, 1.5);
  }
  const angle = ((shown.facing - 90) * Math.PI) / 180;
  arrow(g, { x: at.x + 2.5 * rem * Math.cos(angle), y: at.y + 2.5 * rem * Math.sin(angle) }, angle, 0.7 * rem, colour);
  drawSymbol(g, look, at, 1.45 * rem);
  g.textAlign = 'center';
  label(g, shown.name + (shown.at.level ? ` · floor ${shown.at.level}` : ''), { x: at.x, y: at.y + (Math.abs(shown.facing - 180) < 50 ? 3.1 : 1.9) * rem }, colour);
  g.globalAlpha = 1;
}

function marks(brush: Brush) {
  const { g, lens, rem } = brush;
  const { units, places, events, areas, faults } = layout.value;
  setFont(brush, 0.65, 700);
  for (const drawn of shownShapes.value) shape(brush, drawn);
  setFont(brush);
  for (const item of areas) area(brush, item, item.name === undefined ? 'Heat' : `Homes of ${item.name}`);
  const startOf = (of?: DraftUnit) => of && carried(of.at.path, of.at);
  for (const event of events) {
    area(brush, event, `${capital(event.kind)} ${timingOf(event).startsWith('at') ? timingOf(event) : 'on a condition'}`);
    const ordered = event.mission && units.find((each) => each.name.toLowerCase() === event.name?.toLowerCase());
    if (event.mission) route(brush, isChosen(event) ? startOf(ordered) : undefined, event.mission, ordered ? inks[lookOf(ordered).identity] : ink, isChosen(event), timingOf(event));
  }
  for (const each of units) if (each.mission) route(brush, startOf(each), each.mission, inks[lookOf(each).identity], isChosen(each));
  for (const place of places.filter(({ at }) => !at.lost && lens.shows(at))) {
    const { x, y } = lens.toScreen(carried(place.path, place.at));
    const size = (isChosen(place) ? 0.6 : 0.45) * rem;
    line(g, { x: x - size, y }, { x, y: y - size }, { x: x + size, y }, { x, y: y + size });
    g.closePath();
    filled(g, gold, ink, 1.5);
    const covered = units.some((each) => between(each.at, place.at) * lens.scale < 2 * rem);
    g.textAlign = 'left';
    label(g, place.name, { x: x + (covered ? 1.9 : 0.8) * rem, y });
  }
  g.textAlign = 'center';
  for (const each of units) if (lens.shows(each.at, 80) || isChosen(each)) unit(brush, each);
  for (const handle of handlesOf(chosen.value)) {
    const { x, y } = lens.toScreen(carried(handle.path, handle));
    g.beginPath();
    if (handle.adds) g.arc(x, y, 0.24 * rem, 0, 2 * Math.PI);
    else g.rect(x - 0.3 * rem, y - 0.3 * rem, 0.6 * rem, 0.6 * rem);
    if (chosen.value?.is !== 'unit' || between(handle, chosen.value.at) * lens.scale > rem) filled(g, '#fff', accent, 2);
  }
  for (const fault of faults) {
    if (!fault.at) continue;
    const { x, y } = plus(lens.toScreen(fault.at), { x: -1.3 * rem, y: -1.3 * rem });
    line(g, { x, y: y - 0.85 * rem }, { x: x + 0.8 * rem, y: y + 0.55 * rem }, { x: x - 0.8 * rem, y: y + 0.55 * rem });
    g.closePath();
    filled(g, bad, '#fff', 2);
    g.fillStyle = '#fff';
    g.fillText('!', x, y + 0.05 * rem);
  }
}

/** Draws the draft over its map. */
export function Plot() {
  useOverlay(interiors, depth.ground);
  useOverlay(marks, depth.people);
  return null;
}
