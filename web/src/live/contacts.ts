import type { Belief } from '../api/types';
import { label, setFont } from '../map/marks';
import type { Brush } from '../map/overlays';
import { drawSymbol, inks, type Look } from '../map/symbols';
import { view } from '../shell/run';
import { elapsed, stepsPerSecond } from '../ui/format';
import { personSize } from './person';

/** Someone who was seen within this many steps is taken to be in view still. */
const inViewSteps = 20;

const inView = (contact: Belief, now: number) => contact.source === 'seen' && now - contact.step <= inViewSteps;

export function contactLook(contact: Belief, now: number): Look {
  const identity = contact.relation === 'enemy' ? 'hostile' : contact.relation === 'neutral' ? 'neutral' : 'friend';
  const condition = contact.health === 'dead' ? 'destroyed' : !inView(contact, now) ? 'suspected' : contact.health.includes('wound') ? 'damaged' : 'present';
  return { identity, echelon: 'person', condition };
}

export function provenance(contact: Belief, now: number): string {
  const seconds = Math.round((now - contact.step) / stepsPerSecond);
  return inView(contact, now) ? 'in view' : `${contact.source} ${seconds < 60 ? `${seconds} s` : elapsed(now - contact.step)} ago`;
}

/** Where a trainee believes others to be. A broken frame marks one who is not in view. */
export function drawContacts(brush: Brush) {
  const { g, lens, rem } = brush;
  const { contacts = [], step = 0 } = view.value ?? {};
  const size = personSize(brush);
  for (const contact of contacts) {
    const at = lens.toScreen(contact.at);
    g.globalAlpha = inView(contact, step) ? 1 : 0.7;
    drawSymbol(g, contactLook(contact, step), at, size);
    brush.crowding.take(at.x, at.y, size, size);
  }
  g.globalAlpha = 1;
  setFont(brush, 0.8, 500);
  for (const contact of contacts.filter((each) => each.relation === 'enemy' && each.health !== 'dead' && !inView(each, step))) {
    const [{ x, y }, text] = [lens.toScreen(contact.at), provenance(contact, step)];
    if (brush.crowding.claim(x, y + 1.5 * size, g.measureText(text).width, rem)) label(g, text, { x, y: y + 1.5 * size }, inks.hostile);
  }
}
