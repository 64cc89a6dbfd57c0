import type { Crowding } from '../map/crowding';
import { between, type Point } from '../map/geometry';
import { cased, disc, filled, ink, label, line, setFont } from '../map/marks';
import type { Brush } from '../map/overlays';
import { drawSymbol, inks, type Look } from '../map/symbols';
import { nameOf } from '../shell/run';
import { selected } from '../shell/state';
import { holds, units, type Group } from './forces';
import { gather, type Token } from './gathering';
import { shows } from './layers';
import { cast, isActive, type Figure } from './people';

const conditions = { unhurt: 'present', wounded: 'damaged', dead: 'destroyed', surrendered: 'present' } as const;

export const personLook = (group: Group, { who, health }: Pick<Figure, 'who' | 'health'>): Look => ({
  identity: group.identity,
  echelon: who === group.first && group.end - who > 1 ? 'leader' : 'person',
  condition: conditions[health],
});

export function groupLook({ identity, echelon }: Group, members: Figure[]): Look {
  const active = members.filter(isActive).length;
  return { identity, echelon, condition: active === 0 && members.length > 0 ? 'destroyed' : active <= members.length / 2 ? 'damaged' : 'present' };
}

/** The size in pixels of a person's symbol. */
export const personSize = ({ lens, rem }: Brush) => Math.round(rem * (lens.scale < 1.5 ? 0.85 : lens.scale < 12 ? 1.05 : 1.3));

/** Where each symbol was last drawn, and whom a click on it chooses. */
let targets: (Point & { who: number; radius: number })[] = [];

export function drawChosen({ g }: Brush, at: Point, radius: number) {
  disc(g, at, radius);
  filled(g, 'rgb(242 182 50 / 55%)', ink, 1.5);
}

/** A pointer for his facing, a bar beneath if he kneels and two if he is prone, and a white flag if he has surrendered. */
export function drawPerson(brush: Brush, look: Look, figure: Pick<Figure, 'facing' | 'posture' | 'health'>, at: Point, size: number) {
  const { g } = brush;
  const active = figure.health === 'unhurt' || figure.health === 'wounded';
  if (active) {
    const out = (turn: number, reach: number) => ({ x: at.x + Math.sin(figure.facing + turn) * reach * size, y: at.y - Math.cos(figure.facing + turn) * reach * size });
    line(g, out(-0.6, 0.55), out(0, 1.22), out(0.6, 0.55));
    filled(g, inks[look.identity], '#fff');
  }
  drawSymbol(g, look, at, size);
  for (let bar = 0; active && bar < { standing: 0, kneeling: 1, prone: 2 }[figure.posture]; bar++) {
    const [left, top, thick] = [Math.round(at.x - size * 0.42), Math.round(at.y + size * 0.72) + bar * (Math.round(size / 8) + 1), Math.round(size / 8)];
    g.fillStyle = '#fff';
    g.fillRect(left - 1, top, Math.round(size * 0.84) + 2, thick + 1);
    g.fillStyle = ink;
    g.fillRect(left, top, Math.round(size * 0.84), thick);
  }
  if (figure.health !== 'surrendered') return;
  line(g, ...[[0, 0], [0, -1.5], [0.8, -1.5], [0.8, -0.95], [0, -0.95]].map(([x = 0, y = 0]) => ({ x: at.x + x * size, y: at.y + y * size })));
  filled(g, '#fff', ink, 1.5);
}

/** The members of a gathered group stay on the ground as specks, and the dead as crosses. */
function drawSpecks({ g, lens, rem }: Brush, group: Group, members: Figure[]) {
  const r = Math.max(1.5, Math.min(rem / 5, lens.scale * 1.5));
  for (const figure of members) {
    const [x, y] = [lens.x(figure.x), lens.y(figure.y)];
    g.fillStyle = inks[group.identity];
    if (figure.health !== 'dead') g.fillRect(x - r, y - r, 2 * r, 2 * r);
    else {
      line(g, { x: x - r - 1, y: y - r - 1 }, { x: x + r + 1, y: y + r + 1 }, { x, y }, { x: x - r - 1, y: y + r + 1 }, { x: x + r + 1, y: y - r - 1 });
      Object.assign(g, { strokeStyle: inks[group.identity], lineWidth: 1.5 }).stroke();
    }
  }
}

/** A group's symbol stands off from its members, on a staff, wherever there is room. */
function standOff(foot: Point, size: number, crowding: Crowding): Point {
  const spots = [[0, -1.7], [-2.1, -1.2], [2.1, -1.2], [0, 1.9], [-2.3, 1], [2.3, 1]].map(([x = 0, y = 0]) => ({ x: foot.x + x * size, y: foot.y + y * size }));
  return spots.find((spot) => crowding.claim(spot.x, spot.y, 1.7 * size, 1.7 * size)) ?? spots[0]!;
}

export function drawSoldiers(brush: Brush, elsewhere: (figure: Figure) => boolean, crowding: Crowding) {
  const { g, lens, rem } = brush;
  const [size, chosen] = [personSize(brush), selected.value];
  const tokens: Token[] = [];
  for (const unit of units.value) gather(unit, cast.value.soldiers, lens, 1.3 * rem, tokens);
  const names: { text: string; at: Point; clear: number; colour: string; rank: number }[] = [];
  targets = [];

  const people = tokens.filter((token) => 'figure' in token).filter(({ figure }) => lens.shows(figure));
  const prominence = ({ figure }: { figure: Figure }) => (figure.who === chosen ? 3 : elsewhere(figure) ? 0 : isActive(figure) ? 2 : 1);
  for (const token of people.sort((a, b) => prominence(a) - prominence(b))) {
    const { group, figure } = token;
    const at = lens.toScreen(figure);
    if (figure.who === chosen) drawChosen(brush, at, size * 1.2);
    g.globalAlpha = elsewhere(figure) ? 0.35 : 1;
    drawPerson(brush, personLook(group, figure), figure, at, isActive(figure) && !elsewhere(figure) ? size : size * 0.8);
    g.globalAlpha = 1;
    targets.push({ ...at, who: figure.who, radius: size });
    if (elsewhere(figure)) continue;
    crowding.take(at.x, at.y, size * 1.3, size * 1.3);
    const rank = figure.who === chosen ? 0 : figure.who === group.first && group.name === group.unit ? 1 : 3;
    if (rank < 3 || (lens.scale > 7 && isActive(figure))) names.push({ text: nameOf(figure.who), at, clear: size * 1.2, colour: inks[group.identity], rank });
  }

  const groups = tokens.filter((token) => 'members' in token);
  for (const { group, members } of groups) drawSpecks(brush, group, members.filter((figure) => lens.shows(figure)));
  for (const { group, members, middle } of groups.filter((token) => lens.shows(token.middle))) {
    const large = Math.round(rem * (group.echelon === 'team' ? 1.3 : 1.55));
    const foot = lens.toScreen(middle);
    const at = standOff(foot, large, crowding);
    line(g, foot, at);
    cased(g, ink, 1);
    if (holds(group, chosen)) drawChosen(brush, at, large * 1.25);
    drawSymbol(g, groupLook(group, members), at, large);
    targets.push({ ...at, who: (members.find(isActive) ?? members[0]!).who, radius: large });
    for (const figure of members) targets.push({ ...lens.toScreen(figure), who: figure.who, radius: rem / 2 });
    const active = members.filter(isActive).length;
    names.push({ text: group.name + (active < members.length ? ` (${active}/${members.length})` : ''), at, clear: large * 1.05, colour: inks[group.identity], rank: 2 });
  }

  if (!shows('names')) return;
  setFont(brush, 0.9);
  for (const { text, at, clear, colour } of names.sort((a, b) => a.rank - b.rank).slice(0, 60)) {
    const width = g.measureText(text).width;
    const spots = [{ x: at.x + clear + width / 2, y: at.y }, { x: at.x - clear - width / 2, y: at.y }, { x: at.x, y: at.y + clear + rem / 2 }, { x: at.x, y: at.y - clear - rem / 2 }];
    const spot = spots.find((each) => crowding.claim(each.x, each.y, width - rem / 2, rem));
    if (spot) label(g, text, spot, colour);
  }
}

/** The soldier whose symbol is at a point of the screen. */
export function soldierAt(at: Point): number | undefined {
  const hits = targets.filter((target) => between(target, at) <= target.radius);
  return hits.sort((a, b) => between(a, at) / a.radius - between(b, at) / b.radius)[0]?.who;
}
