import type { Event } from '../api/types';
import { between, type Point } from '../map/geometry';
import { disc, filled, ink, label, line, setFont, star } from '../map/marks';
import type { Brush } from '../map/overlays';
import { inks } from '../map/symbols';
import { outsiderOf, roster, view } from '../shell/run';
import { capital } from '../ui/format';
import { contactLook } from './contacts';
import { unitOf } from './forces';
import { outsiderIdentity } from './outsiders';
import { whereIs, type Figure } from './people';

/** A view holds the events of this many steps. */
const recentSteps = 30;

const recent = () => (view.value?.events ?? []).map((event) => ({ ...event, age: (view.value!.step - event.step) / recentSteps }));

export function drawSmoke(brush: Brush) {
  const { g, lens, rem } = brush;
  setFont(brush, 0.8, 500);
  for (const cloud of view.value?.smoke ?? []) {
    const [at, radius] = [lens.toScreen(cloud.at), Math.max(3, cloud.radius * lens.scale)];
    const haze = g.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius * 1.15);
    haze.addColorStop(0.6, 'rgb(118 126 138 / 62%)');
    haze.addColorStop(1, 'rgb(118 126 138 / 0%)');
    disc(g, at, radius * 1.15);
    g.fillStyle = haze;
    g.fill();
    if (radius > 1.5 * rem) label(g, 'smoke', at, '#4b535d');
  }
}

/** A trainee knows others only as contacts, and takes fire from a stranger to be hostile. */
function identityOf(who: number) {
  const contact = view.value?.contacts?.find((each) => each.who === who);
  return contact ? contactLook(contact, 0).identity : (unitOf(who)?.identity ?? outsiderIdentity(who) ?? 'hostile');
}

/** Each round is a line from a flash at the muzzle, which fades as it ages. */
export function drawShots({ g, lens, rem }: Brush) {
  for (const { kind, who, at, to, age } of recent()) {
    if (kind !== 'shot' && kind !== 'throw' && kind !== 'smoke') continue;
    const [from, end] = [lens.toScreen(at), lens.toScreen(to)];
    const colour = inks[identityOf(who)];
    g.globalAlpha = 0.9 * (1 - age) ** 2;
    g.setLineDash(kind === 'shot' ? [] : [2, 5]);
    line(g, from, end);
    Object.assign(g, { strokeStyle: colour, fillStyle: colour, lineWidth: rem / 10 }).stroke();
    disc(g, end, rem / (kind === 'shot' ? 8 : 4));
    g.fill();
  }
}

export function drawBursts({ g, lens, rem }: Brush) {
  const struck = new Set<number>();
  for (const { kind, who, at, to, age } of recent()) {
    g.globalAlpha = 1 - age * age;
    if (kind === 'blast' || kind === 'impact') {
      star(g, lens.toScreen(to), Math.max(1.2 * rem, 2.5 * lens.scale) * (0.8 + 0.4 * age), 11);
      filled(g, '#ffb52ed0', '#a33a00', 1.5);
    } else if (kind === 'hit' && !struck.has(who)) {
      struck.add(who);
      star(g, lens.toScreen(at), Math.min(1.5 * rem, 0.5 * rem + lens.scale));
      filled(g, '#ff5a3c70', '#c02717');
    } else if (kind === 'shot' && age < 0.15 && (at.x !== to.x || at.y !== to.y)) {
      const [from, angle, out] = [lens.toScreen(at), Math.atan2(at.y - to.y, to.x - at.x), Math.min(1.3 * rem, 5 * lens.scale)];
      star(g, { x: from.x + out * Math.cos(angle), y: from.y + out * Math.sin(angle) }, 0.42 * rem, 6);
      filled(g, '#ffc93c', '#a35a00');
    }
  }
}

/** Soldiers also report friends and civilians. */
export const isOfEnemy = ({ who, other }: Event) => [identityOf(who), identityOf(other)].sort().join() === 'friend,hostile' && !isCivilian(other);

const isCivilian = (who: number) => who >= (roster.value?.people.length ?? 0) && !outsiderOf(who);

const sayings: Record<string, (detail: string, event: Event) => string> = {
  report: (health, event) => (isOfEnemy(event) ? (health === 'dead' ? 'Enemy down' : 'Contact') : 'Man down'),
  order: (formation) => `Form ${formation}`,
  plan: (by) => (by === 'radio' ? 'Orders, by radio' : 'Orders'),
  sitrep: (by) => (by === 'radio' ? 'Sitrep, by radio' : 'Sitrep'),
  'call for fire': () => 'Fire mission',
  call: capital,
  cleared: (room) => `Clear: ${room}`,
  surrender: () => 'I surrender',
};

const isShouted = (event: Event) => event.kind in sayings && (event.kind !== 'report' || event.detail === 'dead' || isOfEnemy(event));

const mostBubbles = 5;

/** The latest words of each speaker, in a bubble, where there is room and a neighbour has not said the same. */
export function drawSpeech(brush: Brush, elsewhere: (figure?: Figure) => boolean) {
  const { g, lens, rem } = brush;
  if (lens.scale < 1.5) return;
  setFont(brush, 0.85, 500);
  const latest = new Map<number, Event>(recent().filter((event) => isShouted(event) && !elsewhere(whereIs(event.who))).map((event) => [event.who, event]));
  const said: { text: string; mouth: Point }[] = [];
  for (const event of [...latest.values()].reverse()) {
    const [text, mouth] = [sayings[event.kind]!(event.detail ?? '', event), lens.toScreen(whereIs(event.who) ?? event.at)];
    if (said.length === mostBubbles || said.some((other) => between(other.mouth, mouth) < (other.text === text ? 8 : 2) * rem)) continue;
    const [width, height] = [g.measureText(text).width + rem, 1.45 * rem];
    const spots = [-2.2, 2.4].flatMap((down) => [1, -1].map((side) => ({ x: mouth.x + side * (width / 2), y: mouth.y + down * rem, side })));
    const spot = spots.find(({ x, y }) => brush.crowding.claim(x, y, width, height));
    if (!spot) continue;
    said.push({ text, mouth });
    const toward = Math.sign(mouth.y - spot.y);
    const tail = [0.35, 0, 0.95].map((out) => ({ x: mouth.x + spot.side * out * rem, y: out ? spot.y + toward * (height / 2 - 1) : mouth.y - toward * 0.7 * rem }));
    g.beginPath();
    g.roundRect(spot.x - width / 2, spot.y - height / 2, width, height, 0.35 * rem);
    filled(g, '#fff', ink);
    line(g, ...tail);
    filled(g, '#fff', ink);
    g.fillStyle = ink;
    g.fillText(text, spot.x, spot.y + 1);
  }
}
