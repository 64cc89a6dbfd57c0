import { between, type Point } from '../map/geometry';
import { cased, label, setFont } from '../map/marks';
import type { Brush } from '../map/overlays';
import { inks, type Identity } from '../map/symbols';
import { outsiderOf, roster } from '../shell/run';
import { selected } from '../shell/state';
import { identityOf } from './forces';
import { shows } from './layers';
import { cast } from './people';
import { conditions, drawChosen, drawPerson, drawSpecks, personSize } from './person';

/** How an entity of another simulator is shown. It is undefined for anyone else. */
export function outsiderIdentity(who: number): Identity | undefined {
  const side = outsiderOf(who)?.side;
  return side === undefined ? undefined : side === 'neutral' ? side : identityOf(roster.value!, side);
}

const [mostSymbols, mostNames] = [300, 40];

/** Each has a broken box round him, or among very many is only a speck. */
export function drawOutsiders(brush: Brush) {
  const { g, lens, rem } = brush;
  const [figures, size] = [[...cast.value.outsiders.values()].filter((figure) => lens.shows(figure)), personSize(brush)];
  for (const figure of figures) {
    const [at, identity] = [lens.toScreen(figure), outsiderIdentity(figure.who) ?? 'hostile'];
    if (figure.who === selected.value) drawChosen(brush, at, size * 1.6);
    if (figures.length > mostSymbols) {
      drawSpecks(brush, identity, [figure]);
      continue;
    }
    g.beginPath();
    g.rect(at.x - size, at.y - size, 2 * size, 2 * size);
    cased(g, inks[identity], 1.2, [4, 3]);
    drawPerson(brush, { identity, echelon: 'person', condition: conditions[figure.health] }, figure, at, size);
    brush.crowding.take(at.x, at.y, 2 * size, 2 * size);
    if (!shows('names') || figures.length > mostNames) continue;
    setFont(brush, 0.9);
    const [text, below] = [outsiderOf(figure.who)?.unit ?? '', { x: at.x, y: at.y + size + 0.8 * rem }];
    brush.crowding.take(below.x, below.y, g.measureText(text).width, rem);
    label(g, text, below, inks[identity]);
  }
}

/** The outsider nearest to a point, within so many metres. */
export function outsiderAt(at: Point, reach: number): number | undefined {
  const near = [...cast.value.outsiders.values()].filter((figure) => between(figure, at) <= reach);
  return near.sort((a, b) => between(a, at) - between(b, at))[0]?.who;
}
