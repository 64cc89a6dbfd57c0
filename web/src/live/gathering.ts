import type { Lens, Point } from '../map/geometry';
import type { Group } from './forces';
import { isActive, type Figure } from './people';

/** A person, and the smallest group that he is in. */
export interface Single {
  group: Group;
  figure: Figure;
}

/** A group whose members are too close together to be shown apart. */
export interface Gathered {
  group: Group;
  members: Figure[];
  middle: Point;
}

export interface Tokens {
  singles: Single[];
  gathered: Gathered[];
}

// A group opens at a greater spread than it closes at, so that it does not flicker between the two.
const opened = new WeakSet<Group>();
const [opensAt, closesAt] = [0.5, 0.4];

/** Adds the symbols for a group, when a person's needs so many pixels. */
export function gather(group: Group, figures: Map<number, Figure>, lens: Lens, size: number, tokens: Tokens) {
  const members: Figure[] = [];
  for (let who = group.first; who < group.end; who++) if (figures.has(who)) members.push(figures.get(who)!);
  if (members.length === 0) return;
  const counted = members.some(isActive) ? members.filter(isActive) : members;
  const mean = (of: (figure: Figure) => number) => counted.reduce((sum, figure) => sum + of(figure), 0) / counted.length;
  const middle = { x: mean((figure) => figure.x), y: mean((figure) => figure.y) };
  const spread = mean(({ x, y }) => Math.sqrt((x - middle.x) ** 2 + (y - middle.y) ** 2)) * lens.scale;
  const needed = size * Math.sqrt(group.parts.length ? 5 * group.parts.length : counted.length) * (opened.has(group) ? closesAt : opensAt);
  // Close up, a symbol is little larger than a man, so nobody is gathered. Nor is the part of a unit that a trainee's view holds.
  if (spread < needed && lens.scale < size / 2.5 && members.length > 1 && members.length === group.end - group.first) {
    opened.delete(group);
    tokens.gathered.push({ group, members, middle });
    return;
  }
  opened.add(group);
  for (const part of group.parts) gather(part, figures, lens, size, tokens);
  for (const who of group.own) if (figures.has(who)) tokens.singles.push({ group, figure: figures.get(who)! });
}
