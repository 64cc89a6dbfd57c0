import type { DraftItem, DraftShape } from '../api/types';
import { Button } from '../ui';
import { capital } from '../ui/format';
import { AttitudeFields } from './Settings';
import { Condition, firstCondition } from './Condition';
import { choices, clear, edit, field, layout, remove, set } from './draft';
import { Check, Choice, Num, Pointed, Remarks, remarksAt, Section, Text } from './fields';
import { outdoorsAt, placeAt, spotAt } from './ground';
import { MissionFields } from './MissionFields';
import { pair } from './plane';
import { choose, discard, nounOf, titleOf, type Thing } from './selection';
import { UnitFields } from './UnitFields';

const triggers = ['at a time', 'on a condition'];

function EventFields({ event }: { event: DraftItem }) {
  const { path, kind, at } = event;
  const key = (name: string) => `${path}.${name}`;
  const conditional = field(key('when')) !== undefined;
  const retrigger = (how: string) => edit(how === triggers[0] ? set(key('at'), '1m') : set(key('when'), firstCondition()), ...clear(key(how === triggers[0] ? 'when' : 'at')));
  const { units } = layout.value;
  const fades = kind === 'hazard' || kind === 'rumour';
  return (
    <>
      <Section>
        <Choice label="Happens" path={key(':trigger')} words={triggers} value={triggers[+conditional]} write={retrigger} />
        {conditional ? <Condition label="When" path={key('when')} /> : <Text label="After the start" path={key('at')} usual="90s, 5m, 1h30m" />}
        {kind === 'order' && <Choice label="Order to" path={key('order')} wide words={units.map((unit) => unit.name)} />}
      </Section>
      {kind === 'order' && <MissionFields owner={path} mission={event.mission} from={units.find((unit) => unit.name === event.name)?.at} />}
      {kind !== 'order' && kind !== '' && (
        <Section title="What it does">
          <Pointed label="Where" path={key(kind === 'change' ? 'near' : kind)} spot={at} usual="everywhere" place={outdoorsAt} onClear={kind === 'change' ? () => edit(...clear(key('near'), key('radius'))) : undefined} />
          {at && <Num label="Radius, m" path={key('radius')} usual={event.radius} />}
          {fades && <Num label="Risk, 0 to 1" path={key('risk')} usual={0.8} />}
          {fades && <Text label="Fades over" path={key('for')} usual="2h" />}
          {kind === 'change' && choices('variables').map((name) => <Num key={name} label={`Add to ${name}`} path={key(`change.${name}`)} usual={0} />)}
          <Choice label={kind === 'rumour' ? 'Blamed on' : 'Done by'} path={key('by')} usual="nobody" words={choices('sides')} />
          <Num label="Cost to that side" path={key('cost')} usual={0} />
          {kind === 'rumour' && <Num label="First told to" path={key('told')} usual={30} />}
          {kind === 'rumour' && <Pointed label="Spreads from" path={key('from')} usual="the place itself" place={outdoorsAt} onClear={() => edit(remove(key('from')))} />}
        </Section>
      )}
    </>
  );
}

function AreaFields({ area: { path, kind, at, radius } }: { area: DraftItem }) {
  const key = (name: string) => `${path}.${name}`;
  const instead = (name: string, other: string) => (value: string) => edit(...(value ? [set(key(name), value), ...clear(key(other))] : clear(key(name))));
  if (kind === 'heat') {
    return (
      <Section>
        <Pointed label="Where" path={key('at')} spot={at} place={placeAt} />
        <Num label="Radius, m" path={key('radius')} usual={radius} />
        <Num label="Air, °C" path={key('air')} />
        <Num label="Radiant, °C" path={key('radiant')} usual="as the air" />
        <Num label="Humidity, %" path={key('humidity')} usual={20} />
        <Num label="Wind, m/s" path={key('wind')} usual="as elsewhere" />
      </Section>
    );
  }
  return (
    <>
      <Section>
        <Num label="Share of the people" path={key('share')} usual={field(key('count')) ? '' : 1} write={instead('share', 'count')} />
        <Num label="Or their number" path={key('count')} write={instead('count', 'share')} />
        <Pointed label="Homes near" path={key('near')} spot={at} usual="the whole map" place={outdoorsAt} onClear={() => edit(...clear(key('near'), key('radius')))} />
        {at && <Num label="Radius, m" path={key('radius')} usual={radius} />}
        <Num label="Employed, 0 to 1" path={key('employed')} usual="as everyone" />
      </Section>
      <AttitudeFields owner={path} usual="as everyone" />
    </>
  );
}

function ShapeFields({ shape }: { shape: DraftShape }) {
  const { path, kind } = shape;
  const key = (name: string) => `${path}.${name}`;
  const height = { walls: 2, fences: 1.5, hedges: 1.8, buildings: '3 a level' }[kind];
  // A door that is only a point takes its long form.
  const door = (name: string) => (value: string) => edit(set(path, { at: pair(shape.points![0]!), state: field(key('state')), width: field(key('width')), [name]: value || undefined }));
  return (
    <Section>
      {['buildings', 'rooms', 'streets', 'water', 'woods'].includes(kind) && <Text label="Name" path={key('name')} wide usual="none" />}
      {field(key('depth')) !== undefined && <Num label="West to east, m" path={key('width')} />}
      {field(key('depth')) !== undefined && <Num label="South to north, m" path={key('depth')} />}
      {kind === 'buildings' && <Num label="Levels" path={key('levels')} usual={shape.floors ?? 2} />}
      {height && <Num label="Height, m" path={key('height')} usual={height} />}
      {kind === 'buildings' && !shape.floors && <Num label="Layout number" path={key('seed')} usual={0} />}
      {kind === 'buildings' && <p class="wide faint small">{shape.floors ? 'Zoom in to see its rooms. Doors and stairs are added until every room can be reached.' : 'Its rooms are made up. Zoom in to see them; another layout number gives others. Draw your own with Room.'}</p>}
      {kind === 'rooms' && <Choice label="Kind" path={key('kind')} usual="room" words={['room', 'hallway', 'stairwell']} />}
      {kind === 'doors' && <Choice label="State" path={key('state')} usual="shut" words={['shut', 'open', 'locked', 'gap']} write={door('state')} />}
      {kind === 'doors' && <Num label="Width, m" path={key('width')} usual="usual" write={door('width')} />}
      {kind === 'streets' && <Num label="Width, m" path={key('width')} usual={6} />}
      {kind === 'streets' && <Check label="A bridge, over water" path={key('bridge')} />}
      {kind === 'streets' && <Check label="A passage, through buildings" path={key('passage')} />}
      <p class="wide faint small">Drag it on the map to move it{shape.points?.length === 1 ? '' : ', or drag a corner. Drag the dot on a side to add a corner, and right-click a corner to remove it'}.</p>
    </Section>
  );
}

export function ThingFields({ thing }: { thing: Thing }) {
  const { path } = thing;
  const named = thing.is === 'unit' || thing.is === 'place' || (thing.is === 'area' && thing.kind === 'group');
  async function rename(name: string) {
    if (await edit({ op: 'rename', path, name })) choose(path.slice(0, -thing.name!.length) + name);
  }
  return (
    <>
      <header class="edit-section thing row">
        {named ? <Text label={`${capital(nounOf(thing))} name`} path={`${path}:name`} value={thing.name} write={rename} /> : <h2 class="grow clip">{titleOf(thing)}</h2>}
        <Button label="Delete" icon="trash" kind="danger" shortcut="Delete" onClick={() => discard(thing)} />
      </header>
      {thing.is !== 'place' && <Remarks list={remarksAt(path, true)} />}
      {thing.is === 'unit' && <UnitFields unit={thing} />}
      {thing.is === 'place' && (
        <Section>
          <Pointed label="Where" path={path} spot={thing.at} place={spotAt} />
          <Text label="Or a name on the map" path={`${path}:found`} wide value={thing.at.name ?? ''} write={(name) => edit(set(path, name ? { name } : spotAt(thing.at)))} />
        </Section>
      )}
      {thing.is === 'event' && <EventFields event={thing} />}
      {thing.is === 'area' && <AreaFields area={thing} />}
      {thing.is === 'shape' && <ShapeFields shape={thing} />}
    </>
  );
}
