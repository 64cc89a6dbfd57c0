import { useLayoutEffect, useRef } from 'preact/hooks';
import { Crowding } from '../map/crowding';
import { Lens, type Point } from '../map/geometry';
import { cased, disc, filled, line, star } from '../map/marks';
import type { Brush } from '../map/overlays';
import { drawOpening, wall } from '../map/storey';
import { drawSymbol, inks, type Look } from '../map/symbols';
import { civilianInk, drawBystander } from './civilians';
import type { Figure } from './people';
import { drawPerson } from './person';

type Sample = (brush: Brush, at: Point) => void;

const person =
  (look: Partial<Look>, figure: Partial<Figure> = {}): Sample =>
  (brush, at) =>
    drawPerson(brush, { identity: 'friend', echelon: 'person', ...look }, { facing: Math.PI / 2, posture: 'standing', health: 'unhurt', ...figure }, at, brush.rem * 0.85);

const symbol =
  (look: Partial<Look>): Sample =>
  ({ g, rem }, at) =>
    drawSymbol(g, { identity: 'friend', echelon: 'person', ...look }, { x: at.x, y: at.y + (look.echelon ? rem / 5 : 0) }, rem * 0.95);

const across = ({ g, rem }: Brush, { x, y }: Point) => line(g, { x: x - rem, y }, { x: x + rem, y });

const opening =
  (kind: string, state?: string): Sample =>
  (brush, at) => {
    if (kind !== 'stairs') across(brush, at);
    Object.assign(brush.g, { strokeStyle: wall, lineWidth: 3 });
    brush.g.stroke();
    drawOpening(brush, { index: 0, kind, at: { x: 0, y: 0 }, through: { x: 0, y: 1 }, width: 1 }, state);
  };

const samples: Record<string, Sample> = {
  'Friend, facing east': person({}),
  Hostile: person({ identity: 'hostile' }),
  Neutral: person({ identity: 'neutral' }),
  Kneeling: person({}, { posture: 'kneeling' }),
  Prone: person({}, { posture: 'prone' }),
  Wounded: person({ condition: 'damaged' }),
  Dead: person({ condition: 'destroyed' }, { health: 'dead' }),
  Surrendered: (brush, at) => person({}, { health: 'surrendered' })(brush, { x: at.x, y: at.y + brush.rem / 3 }),
  'Believed there': symbol({ identity: 'hostile', condition: 'suspected' }),
  Team: symbol({ echelon: 'team' }),
  Squad: symbol({ echelon: 'squad' }),
  Platoon: symbol({ echelon: 'platoon' }),
  Company: symbol({ echelon: 'company' }),
  Route: (brush, at) => (across(brush, at), cased(brush.g, inks.friend, 2, [7, 6])),
  Shot: (brush, at) => (across(brush, at), cased(brush.g, inks.friend, 1.5), star(brush.g, { x: at.x - brush.rem * 0.7, y: at.y }, 0.42 * brush.rem, 6), filled(brush.g, '#ffc93c', '#a35a00')),
  Civilian: ({ g, rem }, at) => (disc(g, at, rem / 5), filled(g, civilianInk, civilianInk)),
  'Several indoors': ({ g, rem }, at) => (disc(g, at, rem / 2), filled(g, civilianInk + '40', 'transparent')),
  'Civilian in cover': (brush, at) => drawBystander(brush, { health: 'unhurt' }, at, brush.rem / 3.5),
  'Civilian dead': (brush, at) => drawBystander(brush, { health: 'dead' }, at, brush.rem / 3.5),
  'Door, shut': opening('door', 'shut'),
  'Door, open': opening('door', 'open'),
  'Door, locked': opening('door', 'locked'),
  Window: opening('window'),
  Stairs: opening('stairs'),
};

function Swatch({ sample }: { sample: Sample }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { clientWidth: width, clientHeight: height } = canvas.current!;
    const g = Object.assign(canvas.current!, { width: width * devicePixelRatio, height: height * devicePixelRatio }).getContext('2d')!;
    g.scale(devicePixelRatio, devicePixelRatio);
    const lens = new Lens({ x: 0, y: 0, scale: height / 2 }, width, height);
    sample({ g, lens, rem: height / 2, crowding: new Crowding(lens), again: () => {} }, { x: width / 2, y: height / 2 });
  }, [sample]);
  return <canvas ref={canvas} />;
}

/** What the marks on the map mean, drawn as the map draws them. */
export function Key() {
  return (
    <div class="key small">
      {Object.entries(samples).map(([name, sample]) => (
        <span key={name} class="row">
          <Swatch sample={sample} />
          {name}
        </span>
      ))}
    </div>
  );
}
