import { signal } from '@preact/signals';
import type { ExplainContact, ExplainNews, ReviewHead } from '../api/types';
import { whereIs } from '../live/people';
import { between, type Point } from '../map/geometry';
import { cased, disc, filled, ink, line, setFont } from '../map/marks';
import { depth, useOverlay, type Brush } from '../map/overlays';
import { age } from './parts';

/** The contact whose row is under the pointer. */
export const pointed = signal<number | undefined>(undefined);

export const isEnemy = (contact: ExplainContact) => contact.relation === 'enemy';

const belief = '#6a3fa0';
const mostLabels = 4;

interface Ghost {
  contact: ExplainContact;
  at: Point;
  truth: Point;
}

/** Draws his beliefs on the map: a ghost for each, joined to the true position, and a query on each enemy whom he does not know of. */
export function useGhosts(head?: ReviewHead) {
  const choice = head?.civilian?.choice;
  // The truth lies over the ghosts, and words over both.
  useOverlay((brush) => {
    for (const news of choice?.beliefs ?? []) drawNews(brush, news);
    for (const ghost of ghostsOf(brush, head)) drawGhost(brush, ghost);
  }, depth.people - 1);

  useOverlay((brush) => {
    const { g, lens, rem } = brush;
    const ghosts = ghostsOf(brush, head);
    setFont(brush, 0.8);
    const write = writer(brush, ghosts.flatMap(({ at, truth }) => [at, truth]));
    for (const news of choice?.beliefs ?? []) write(`${news.kind}: he ${news.source} ${age(news.age_seconds + head!.seconds - choice!.seconds)}`, lens.toScreen(news));
    const clear = ghosts.filter((ghost, i) => ghosts.slice(0, i).every((other) => between(other.at, ghost.at) > 1.2 * rem));
    for (const { contact, at } of clear.slice(0, mostLabels)) write(`${contact.index === pointed.value ? contact.who + ': ' : ''}${contact.source} ${age(contact.age_seconds)}`, at);
    for (const stranger of head?.unknown ?? []) {
      const { x, y } = lens.toScreen(whereIs(stranger.who) ?? stranger.at);
      const badge = { x: x + 0.7 * rem, y: y - 0.7 * rem };
      disc(g, badge, 0.5 * rem);
      filled(g, '#f2b632', ink);
      g.fillStyle = ink;
      g.fillText('?', badge.x, badge.y + 1);
    }
  });
}

/** Those worth drawing, on the screen: the one pointed at, his target, and then from the most mistaken down. */
function ghostsOf({ lens }: Brush, head?: ReviewHead): Ghost[] {
  const beliefs = head?.death ? undefined : head?.decision?.beliefs;
  const worth = (c: ExplainContact) => (c.index === pointed.value ? 2e9 : c.who === beliefs!.target ? 1e9 : c.error_metres + (isEnemy(c) ? 1e6 : 0));
  // A friend has a ghost only when he has lost track of him, and the dead only when he does not know it. Passers-by have none.
  return (beliefs?.contacts ?? [])
    .filter((c) => c.index === pointed.value || (isEnemy(c) ? c.health !== 'dead' : c.relation !== 'neutral' && c.error_metres >= 5))
    .sort((a, b) => worth(b) - worth(a))
    .map((contact) => ({ contact, at: lens.toScreen(contact.at), truth: lens.toScreen(whereIs(contact.index) ?? contact.true_at) }));
}

/** Writes at the nearest place that is clear of some marks and of all that has been drawn, with a line to its subject. */
function writer({ g, rem, crowding }: Brush, marks: Point[]) {
  for (const { x, y } of marks) crowding.take(x, y, 1.5 * rem, 1.5 * rem);
  const offsets = [1.2, 2.6, 4].flatMap((out) => [0, -1.3, 1.3, -2.6, 2.6].flatMap((down) => [-1, 1].map((way) => ({ out, down, way }))));
  offsets.sort((a, b) => Math.hypot(a.out, a.down) - Math.hypot(b.out, b.down));
  return (text: string, at: Point) => {
    const half = g.measureText(text).width / 2 + 0.3 * rem;
    const free = offsets
      .map(({ out, down, way }) => ({ x: at.x + way * (out * rem + half), y: at.y + down * rem, way }))
      .find((spot) => crowding.claim(spot.x, spot.y, 2 * half + 4, 1.16 * rem + 4));
    if (!free) return;
    // The line stops short of its subject, so as not to cross him.
    const end = { x: free.x - free.way * half, y: free.y };
    const clear = (0.7 * rem) / between(at, end);
    line(g, { x: at.x + clear * (end.x - at.x), y: at.y + clear * (end.y - at.y) }, end);
    g.roundRect(free.x - half, free.y - 0.58 * rem, 2 * half, 1.16 * rem, 0.3 * rem);
    filled(g, '#f3edfa', belief);
    g.fillStyle = belief;
    g.fillText(text, free.x, free.y + 1);
  };
}

function drawGhost({ g, rem }: Brush, { contact, at, truth }: Ghost) {
  const size = (between(at, truth) > 0.7 * rem ? 0.7 : 1.2) * rem;
  line(g, at, truth);
  cased(g, belief, 1.5, [2, 4]);
  if (isEnemy(contact)) {
    line(g, { x: at.x, y: at.y - size }, { x: at.x + size, y: at.y }, { x: at.x, y: at.y + size }, { x: at.x - size, y: at.y });
    g.closePath();
  } else disc(g, at, 0.75 * size);
  g.fillStyle = 'rgb(214 196 240 / 75%)';
  g.fill();
  cased(g, belief, contact.index === pointed.value ? 3.5 : 1.5, [4, 3]);
}

function drawNews({ g, lens, rem }: Brush, news: ExplainNews) {
  disc(g, lens.toScreen(news), Math.max(news.radius * lens.scale, 0.6 * rem));
  g.fillStyle = `rgb(106 63 160 / ${8 + 25 * news.risk}%)`;
  g.fill();
  cased(g, belief, 2, [6, 5]);
}
