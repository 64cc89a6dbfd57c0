import type { Point } from '../map/geometry';
import { disc, filled, ink, line } from '../map/marks';
import type { Brush } from '../map/overlays';
import { drawSymbol, inks, type Identity, type Look } from '../map/symbols';
import type { Group } from './forces';
import { isActive, postures, type Figure } from './people';

export const conditions = { unhurt: 'present', wounded: 'damaged', dead: 'destroyed', surrendered: 'present' } as const;

export const personLook = (group: Group, { who, health }: Pick<Figure, 'who' | 'health'>): Look => ({
  identity: group.identity,
  echelon: who === group.first && group.end - who > 1 ? 'leader' : 'person',
  condition: conditions[health],
});

/** A group is damaged when half of it is out of action, and destroyed when all of it is. */
export function groupLook({ identity, echelon }: Group, members: Figure[]): Look {
  const lost = members.filter((figure) => !isActive(figure)).length;
  return { identity, echelon, condition: lost === 0 || lost < members.length / 2 ? 'present' : lost < members.length ? 'damaged' : 'destroyed' };
}

/** The size in pixels of a person's symbol. */
export const personSize = ({ lens, rem }: Brush) => Math.round(rem * (lens.scale < 1.5 ? 0.8 : lens.scale < 24 ? 1 : 1.25));

export function drawChosen({ g }: Brush, at: Point, radius: number) {
  disc(g, at, radius);
  filled(g, 'rgb(242 182 50 / 55%)', ink, 1.5);
}

/** A pointer for his facing, a bar beneath if he kneels and two if he is prone, and a white flag if he has surrendered. */
export function drawPerson({ g }: Brush, look: Look, figure: Pick<Figure, 'facing' | 'posture' | 'health'>, at: Point, size: number) {
  if (isActive(figure)) {
    const out = (turn: number, reach: number) => ({ x: at.x + Math.sin(figure.facing + turn) * reach * size, y: at.y - Math.cos(figure.facing + turn) * reach * size });
    line(g, out(-0.75, 0.6), out(0, look.identity === 'friend' ? 1.2 : 1.35), out(0.75, 0.6));
    filled(g, inks[look.identity], '#fff');
  }
  drawSymbol(g, look, at, size);
  const [left, width, thick] = [Math.round(at.x - size * 0.42), Math.round(size * 0.84), Math.round(size / 8)];
  for (let bar = 0; isActive(figure) && bar < postures.indexOf(figure.posture); bar++) {
    const top = Math.round(at.y + size * 0.75) + bar * (thick + 1);
    g.fillStyle = '#fff';
    g.fillRect(left - 1, top, width + 2, thick + 1);
    g.fillStyle = ink;
    g.fillRect(left, top, width, thick);
  }
  if (figure.health !== 'surrendered') return;
  line(g, ...[[0, 0], [0, -1.5], [0.8, -1.5], [0.8, -0.95], [0, -0.95]].map(([x = 0, y = 0]) => ({ x: at.x + x * size, y: at.y + y * size })));
  filled(g, '#fff', ink, 1.5);
}

/** The members of a gathered group stay on the ground: friends as squares, others as diamonds, and the dead as crosses. */
export function drawSpecks({ g, lens, rem }: Brush, identity: Identity, members: Figure[]) {
  const r = Math.max(1.2, Math.min(rem / 5, lens.scale * 0.9));
  g.fillStyle = g.strokeStyle = inks[identity];
  g.lineWidth = 1.5;
  for (const figure of members) {
    const [x, y, far] = [lens.x(figure.x), lens.y(figure.y), 1.5 * r];
    if (figure.health === 'dead') {
      line(g, { x: x - far, y: y - far }, { x: x + far, y: y + far }, { x, y }, { x: x - far, y: y + far }, { x: x + far, y: y - far });
      g.stroke();
    } else if (identity === 'friend') {
      g.fillRect(x - r, y - r, 2 * r, 2 * r);
    } else {
      line(g, { x, y: y - far }, { x: x + far, y }, { x, y: y + far }, { x: x - far, y });
      g.fill();
    }
  }
}
