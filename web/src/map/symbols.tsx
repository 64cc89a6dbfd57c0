import { ms, numberdismountedindividual, numberlandunit } from 'milsymbol/parts';
import type { Point } from './geometry';

ms.addIcons(numberlandunit);
ms.addIcons(numberdismountedindividual);

// The digits of a MIL-STD-2525E code.
const identities = { unknown: 1, friend: 3, neutral: 4, hostile: 6 };
const echelons = { person: '00', leader: '71', team: '11', squad: '12', platoon: '14', company: '15' };
const conditions = { present: 0, suspected: 1, damaged: 3, destroyed: 4 };

export type Identity = keyof typeof identities;
export type Echelon = keyof typeof echelons;

export interface Look {
  identity: Identity;
  echelon: Echelon;
  condition?: keyof typeof conditions;
}

/** A dark colour of each identity, for lines and text. */
export const inks: Record<Identity, string> = { friend: '#0b5cad', hostile: '#c02717', neutral: '#17753d', unknown: '#7a6500' };

function symbolOf({ identity, echelon, condition = 'present' }: Look, size: number) {
  const [set, entity] = echelon === 'person' || echelon === 'leader' ? ['27', '110215'] : ['10', '121100'];
  const code = `130${identities[identity]}${set}${conditions[condition]}0${echelons[echelon]}${entity}0000`;
  const fill = condition === 'destroyed' ? { fillColor: '#d5d8db' } : {};
  return new ms.Symbol(code, { size, strokeWidth: Math.max(4, 130 / size), outlineWidth: 120 / size, outlineColor: '#fff', simpleStatusModifier: true, ...fill });
}

const keyOf = (look: Look) => look.identity + look.echelon + (look.condition ?? '');

const sprites = new Map<string, { image: HTMLCanvasElement; anchor: Point }>();

/** Draws an infantry symbol about a point of the screen. Its size is about the height of its frame, in pixels. */
export function drawSymbol(g: CanvasRenderingContext2D, look: Look, at: Point, size: number) {
  const ratio = devicePixelRatio;
  const key = keyOf(look) + Math.round(size * ratio);
  let sprite = sprites.get(key);
  if (!sprite) {
    const symbol = symbolOf(look, Math.round(size * ratio) / ratio);
    sprites.set(key, (sprite = { image: symbol.asCanvas(ratio), anchor: symbol.getAnchor() }));
  }
  // On whole pixels a sprite stays sharp, and is copied in place of being resampled.
  const whole = (pixels: number) => Math.round(pixels * ratio) / ratio;
  g.drawImage(sprite.image, whole(at.x - sprite.anchor.x), whole(at.y - sprite.anchor.y), sprite.image.width / ratio, sprite.image.height / ratio);
}

const addresses = new Map<string, string>();

/** A symbol in a list or a legend. */
export function SymbolIcon({ look }: { look: Look }) {
  if (!addresses.has(keyOf(look))) addresses.set(keyOf(look), symbolOf(look, 22).toDataURL());
  return <img class="symbol-icon" src={addresses.get(keyOf(look))} alt={`${look.identity} ${look.echelon}`} />;
}
