import type { DraftMission } from '../api/types';
import type { Point } from '../map/geometry';
import { Button } from '../ui';
import { capital } from '../ui/format';
import { add, clear, edit, field, isGiven, remove, set } from './draft';
import { Check, Choice, Pointed, Remarks, remarksAt, Section, wordsFor } from './fields';
import { outdoorsAt, placeAt } from './ground';
import { buildingAt, missionKinds, missionSketch } from './sketches';
import { begin, sketch } from './Sketcher';

export const formations = ['coil', 'line', 'column', 'wedge'];
const compass = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west', 'northwest'];
const pointing = 'point at the map…';

/** A direction: a compass word, or the bearing of a point from `from`. */
export function Facing({ label, path, usual, from }: { label: string; path: string; usual: string; from?: Point }) {
  const toward = ([to]: Point[]) => edit(set(path, from ? Math.round((Math.atan2(to!.x - from.x, to!.y - from.y) * 180) / Math.PI + 360) % 360 : outdoorsAt(to!)));
  const write = (word: string) => {
    if (word !== pointing) return edit(...(word ? [set(path, word)] : clear(path)));
    (document.activeElement as HTMLElement).blur();
    begin({ id: path, form: 'point', hint: 'Click what is to be faced.', from, done: toward });
  };
  const value = sketch.value?.id === path ? pointing : (field(path)?.replace(/^[\d.]+$/, '$&°') ?? (isGiven(path) ? 'toward a place' : ''));
  return <Choice label={label} path={path} usual={usual} words={[pointing, ...compass]} value={value} write={write} />;
}

interface Props {
  /** The path of the unit or the order. */
  owner: string;
  mission?: DraftMission;
  /** Where the unit starts. */
  from?: Point;
  optional?: boolean;
}

export function MissionFields({ owner, mission, from, optional }: Props) {
  const path = `${owner}.mission`;
  const { kind = '', spots = [] } = mission ?? {};
  const marches = kind === 'move' || kind === 'patrol';
  const indoors = ['clear', 'sentry', 'roam'].includes(kind) || (kind === 'defend' && spots.some((spot) => spot.level !== undefined));
  const present = kind === 'defend' && indoors ? 'Garrison' : capital(kind);
  const own = isGiven(path);
  const list = `${path}.${kind}`;
  // A lone [x, y] would be taken for a list of two.
  const lone = spots.length === 1 && spots[0]!.path === list && field(`${list}.x`) !== undefined;
  const first = () => ({ x: field(`${list}.x`), y: field(`${list}.y`), floor: field(`${list}.floor`) });
  const extend = (place: unknown) => edit(lone ? set(list, [first(), place]) : add(list, place));
  const last = spots.at(-1);
  return (
    <Section title="Mission">
      <div class="wide mission-kinds" role="group" aria-label="Mission" data-path={path}>
        {missionKinds.map((each) => {
          const next = missionSketch(each, owner, kind, from);
          const inHand = sketch.value?.id.startsWith(`${path} `) ? sketch.value.id === next.id : each.label === present;
          return <Button key={each.label} label={each.label} pressed={inHand} onClick={() => begin(next)} />;
        })}
        {optional && <Button label="None" pressed={!mission && !sketch.value?.id.startsWith(`${path} `)} disabled={mission && !own} onClick={() => edit(...clear(path))} />}
      </div>
      <Remarks list={[...remarksAt(path, true), ...(spots.some((spot) => spot.path === list) ? [] : remarksAt(list, true))]} />
      {mission && !own && <p class="wide faint small">From its type: {kind} {spots.map(wordsFor).join('; ')}</p>}
      {own &&
        spots.map((spot, i) => (
          <Pointed key={spot.path} label={spots.length > 1 ? `Point ${i + 1}` : indoors ? 'Building' : 'Place'} path={spot.path} spot={spot} place={!indoors ? outdoorsAt : spots.length > 1 ? placeAt : buildingAt} onClear={spots.length > 1 ? () => edit(remove(spot.path)) : undefined} />
        ))}
      {own && marches && (
        <>
          <Button label="Add a point" icon="plus" onClick={() => begin({ id: list + '+', form: 'point', hint: 'Click the next point.', from: last, done: ([at]) => extend(outdoorsAt(at!)) })} />
          <div class="beside">
            <Check label="Repeat" path={`${path}.loop`} />
          </div>
        </>
      )}
      {own && indoors && (
        <div class="wide">
          <Button label="Only some rooms…" pressed={sketch.value?.id === list + '+'} onClick={() => begin({ id: list + '+', form: 'route', hint: 'Zoom in, and click each room.', done: (points) => edit(set(list, points.map(placeAt))) })} />
        </div>
      )}
      {own && !indoors && (
        <>
          <Choice label="Pace" path={`${path}.pace`} usual="walk" words={['walk', 'run']} />
          <Choice label="On the march" path={`${path}.formation`} usual="leader’s choice" words={formations} />
          <Facing label="Facing at the end" path={`${path}.facing`} usual="any" from={last} />
        </>
      )}
      {own && indoors && kind !== 'clear' && (
        <>
          <Facing label="Enemy expected from" path={`${path}.threat`} usual="anywhere" from={last} />
          <Pointed label="Room to fall back to" path={`${path}.fallback`} usual={isGiven(`${path}.fallback`) ? 'as in the file' : 'none'} place={placeAt} onClear={() => edit(remove(`${path}.fallback`))} />
        </>
      )}
    </Section>
  );
}
