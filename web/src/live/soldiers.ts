import { between, type Point } from '../map/geometry';
import { ink, label, setFont } from '../map/marks';
import type { Brush } from '../map/overlays';
import { drawSymbol, inks } from '../map/symbols';
import { nameOf } from '../shell/run';
import { playing, selected } from '../shell/state';
import { holds, units } from './forces';
import { gather, type Gathered, type Single, type Tokens } from './gathering';
import { shows } from './layers';
import { cast, isActive, type Figure } from './people';
import { drawChosen, drawPerson, drawSpecks, groupLook, personLook, personSize } from './person';

/** A symbol as it was last drawn: whom a click on it chooses, and what may be written beside it. */
interface Drawn extends Point {
  who: number;
  radius: number;
  /** A lower rank has the first choice of room. */
  name?: { text: string; colour: string; rank: number };
}

let drawn: Drawn[] = [];

const mostNames = 40;

function drawSingles(brush: Brush, singles: Single[], elsewhere: (figure: Figure) => boolean) {
  const { g, lens } = brush;
  const [size, chosen] = [personSize(brush), selected.value];
  // One name says which unit they are.
  const seniors = new Map<string, number>();
  for (const { group, figure } of singles) if (isActive(figure) && figure.who < (seniors.get(group.unit) ?? Infinity)) seniors.set(group.unit, figure.who);
  const prominence = ({ figure }: Single) => (figure.who === chosen ? 3 : elsewhere(figure) ? 0 : isActive(figure) ? 2 : 1);
  for (const { group, figure } of singles.sort((a, b) => prominence(a) - prominence(b))) {
    const [at, away] = [lens.toScreen(figure), elsewhere(figure)];
    if (figure.who === chosen) drawChosen(brush, at, size * 1.25);
    g.globalAlpha = away ? 0.4 : 1;
    drawPerson(brush, personLook(group, figure), figure, at, isActive(figure) && !away ? size : size * 0.8);
    g.globalAlpha = 1;
    const rank = figure.who === chosen ? 0 : figure.who === seniors.get(group.unit) ? 2 : 3;
    const named = rank === 0 || (!away && isActive(figure) && (rank < 3 || lens.scale > 7));
    drawn.push({ ...at, who: figure.who, radius: size, name: named ? { text: nameOf(figure.who), colour: inks[group.identity], rank } : undefined });
    if (!away) brush.crowding.take(at.x, at.y, size * 1.6, size * 1.6);
  }
}

/** Where a group's symbol may stand, in its own sizes from its members' middle. */
const standOffs = [[0, -1.7], [-2.1, -1.2], [2.1, -1.2], [0, 2], [-2.3, 1.2], [2.3, 1.2], [0, -3.3]] as const;

/** Each symbol stands off from its members on a staff, wherever there is room. The more there are, the smaller they are. */
function drawGroups(brush: Brush, groups: Gathered[]) {
  const { g, lens, rem } = brush;
  const placed = groups.map((token) => {
    const [foot, size] = [lens.toScreen(token.middle), Math.round(rem * (groups.length > 40 ? 0.85 : token.group.echelon === 'team' ? 1.2 : 1.45))];
    const spots = standOffs.map(([right, down]) => ({ x: foot.x + right * size, y: foot.y + down * size }));
    return { ...token, foot, size, at: spots.find((spot) => brush.crowding.claim(spot.x, spot.y - 0.15 * size, 1.7 * size, 1.7 * size)) ?? spots[0]! };
  });
  Object.assign(g, { strokeStyle: ink, lineWidth: 1 });
  for (const { foot, at } of placed) {
    g.beginPath();
    g.moveTo(foot.x, foot.y);
    g.lineTo(at.x, at.y);
    g.stroke();
  }
  for (const { group, members, at, size } of placed) {
    const active = members.filter(isActive);
    if (holds(group, selected.value)) drawChosen(brush, at, size * 1.25);
    drawSymbol(g, groupLook(group, members), at, size);
    const text = group.name + (active.length < members.length ? ` (${active.length}/${members.length})` : '');
    const name = { text, colour: inks[group.identity], rank: holds(group, selected.value) ? 0 : 1 };
    drawn.push({ ...at, who: (active[0] ?? members[0]!).who, radius: size, name: groups.length > 40 && name.rank ? undefined : name });
  }
}

function drawNames(brush: Brush) {
  const { g, rem } = brush;
  setFont(brush, 0.9);
  for (const { x, y, radius, name } of drawn.filter((each) => each.name).sort((a, b) => a.name!.rank - b.name!.rank).slice(0, mostNames)) {
    const width = g.measureText(name!.text).width;
    const [across, down] = [radius * 1.15 + width / 2 + 3, radius * 1.2 + rem / 2 + 2];
    const spots = [{ x: x + across, y }, { x: x - across, y }, { x, y: y + down }, { x, y: y - down }, ...[-1, 1].flatMap((up) => [1, -1].map((way) => ({ x: x + way * (across - radius / 2), y: y + up * down })))];
    const spot = spots.find((each) => brush.crowding.claim(each.x, each.y, width + 2, rem));
    if (spot) label(g, name!.text, spot, name!.colour);
  }
}

/** `elsewhere` says who is on another floor than the one shown, and so is drawn faintly. */
export function drawSoldiers(brush: Brush, elsewhere: (figure: Figure) => boolean) {
  const { lens, rem } = brush;
  const tokens: Tokens = { singles: [], gathered: [] };
  // A trainee needs to tell his own men apart.
  for (const unit of units.value) gather(unit, cast.value.soldiers, lens, (playing.value ? 0.3 : 1.2) * rem, tokens);
  drawn = [];
  for (const { group, members } of tokens.gathered) {
    const inPicture = members.filter((figure) => lens.shows(figure));
    drawSpecks(brush, group.identity, inPicture);
    for (const figure of lens.scale > 1 ? inPicture : []) {
      const at = lens.toScreen(figure);
      drawn.push({ ...at, who: figure.who, radius: rem / 2 });
      brush.crowding.take(at.x, at.y, 8, 8);
    }
  }
  drawSingles(brush, tokens.singles.filter(({ figure }) => lens.shows(figure)), elsewhere);
  drawGroups(brush, tokens.gathered.filter(({ middle }) => lens.shows(middle)));
  if (shows('names')) drawNames(brush);
}

/** The soldier whose symbol is at a point of the screen. */
export function soldierAt(at: Point): number | undefined {
  const hits = drawn.filter((each) => between(each, at) <= each.radius);
  return hits.sort((a, b) => between(a, at) / a.radius - between(b, at) / b.radius)[0]?.who;
}
