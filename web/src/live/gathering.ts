import { between, type Lens, type Point } from '../map/geometry';
import type { Group } from './forces';
import { isActive, type Figure } from './people';

/** One symbol on the map: a person, or a group that is too close together to be shown apart. */
export type Token = { group: Group; figure: Figure } | { group: Group; members: Figure[]; middle: Point };

// A group opens at a greater spread than it closes at, so that it does not flicker between the two.
const opened = new WeakSet<Group>();
const [opensAt, closesAt] = [0.85, 0.65];

/** The symbols for a group, when a person's is so many pixels across. */
export function gather(group: Group, figures: Map<number, Figure>, lens: Lens, size: number, tokens: Token[]) {
  const members: Figure[] = [];
  for (let who = group.first; who < group.end; who++) if (figures.has(who)) members.push(figures.get(who)!);
  if (members.length === 0) return;
  const counted = members.some(isActive) ? members.filter(isActive) : members;
  const mean = (of: (figure: Figure) => number) => counted.reduce((sum, figure) => sum + of(figure), 0) / counted.length;
  const middle = { x: mean((figure) => figure.x), y: mean((figure) => figure.y) };
  const spread = mean((figure) => between(figure, middle)) * lens.scale;
  const needed = size * Math.sqrt(group.parts.length ? 4 * group.parts.length : counted.length) * (opened.has(group) ? closesAt : opensAt) * 0.6;
  // Close up, a person's symbol is little larger than he is.
  if (members.length > 1 && (spread < needed || (counted.length === 1 && lens.scale < 1.5)) && lens.scale < size / 2.5) {
    opened.delete(group);
    tokens.push({ group, members, middle });
    return;
  }
  opened.add(group);
  for (const part of group.parts) gather(part, figures, lens, size, tokens);
  for (const who of group.own) if (figures.has(who)) tokens.push({ group, figure: figures.get(who)! });
}
