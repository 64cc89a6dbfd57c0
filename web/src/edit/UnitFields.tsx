import type { DraftUnit } from '../api/types';
import { choices, clear, edit, field, set } from './draft';
import { Check, Choice, Num, Pointed, Section, Text, Words } from './fields';
import { placeAt } from './ground';
import { bring } from './handles';
import { Facing, formations, MissionFields } from './MissionFields';

const skills = ['untrained', 'trained', 'veteran', 'elite'];
const morales = ['low', 'average', 'good', 'high'];
const likelihoods = ['very unlikely', 'unlikely', 'possible', 'likely', 'very likely'];

export const sideNames = () => [...new Set(['blue', 'red', ...choices('sides')])];

export function UnitFields({ unit }: { unit: DraftUnit }) {
  const key = (name: string) => `${unit.path}.${name}`;
  const keys = (names: string) => names.split(' ').map(key);
  // With another number of members, their own positions no longer fit.
  const resize = (name: string) => (value: string) => {
    const gathered = unit.members ? [...clear(key('positions')), set(key('at'), placeAt(unit.at))] : [];
    return edit(...gathered, ...(name === 'type' ? clear(key('size')) : []), ...(value ? [set(key(name), value)] : clear(key(name))));
  };
  return (
    <>
      <Section>
        <Text label="Side" path={key('side')} usual={unit.side} suggestions={sideNames()} />
        <Choice label="Type" path={key('type')} value={field(key('type')) ?? unit.type} words={choices('types')} write={resize('type')} />
        <Choice label="Skill" path={key('skill')} usual={field(key('skill')) ? 'usual' : unit.skill} words={skills} />
        <Choice label="Morale" path={key('morale')} usual={field(key('morale')) ? 'usual' : unit.morale} words={morales} />
        <Pointed label="Starts at" path={unit.members ? key('positions') : key('at')} spot={unit.at} put={(to) => edit(...bring({ is: 'unit', ...unit }, to))} />
      </Section>
      <MissionFields owner={unit.path} mission={unit.mission} from={unit.at} optional />
      <Section title="Kit and weapons" folded={keys('kit weapons ammunition grenades smoke mortars water radio')}>
        <Words label="Kit, added together" path={key('kit')} usual="standard" words={choices('kits')} />
        <Words label="Weapons, dealt in turn" path={key('weapons')} usual="those of its type" words={choices('weapons')} />
        <Num label="Ammunition, × usual" path={key('ammunition')} usual={1} />
        <Num label="Grenades each" path={key('grenades')} usual={2} />
        <Num label="Smoke for each team" path={key('smoke')} usual={2} />
        <Num label="Mortar barrages" path={key('mortars')} usual={0} />
        <Num label="Water each, litres" path={key('water')} usual="the kit’s" />
        <Check label="Leaders have radios" path={key('radio')} usual />
      </Section>
      <Section title="People" folded={keys('size profile leader fatigue fitness acclimatised expects_contact teamwork')}>
        <Num label="Members" path={key('size')} usual={unit.size} write={resize('size')} />
        <Choice label="Fighting indoors" path={key('profile')} usual="by skill" words={['novice', 'regular', 'expert', 'fanatic']} />
        <Choice label="Leader’s skill" path={key('leader.skill')} usual="the same" words={skills} />
        <Choice label="Leader’s morale" path={key('leader.morale')} usual="the same" words={morales} />
        <Num label="Fatigue, 0 to 1" path={key('fatigue')} usual={0} />
        <Num label="Fitness, 0 to 1" path={key('fitness')} usual={0.5} />
        <Num label="Days in the heat" path={key('acclimatised')} usual={0} />
        <Choice label="Expects contact" path={key('expects_contact')} usual="possible" words={likelihoods} />
        <Num label="Communicates, 0 to 1" path={key('teamwork.communicate')} usual={1} />
        <Num label="Keeps formation, 0 to 1" path={key('teamwork.synchronise')} usual={1} />
        <Num label="Watches others, 0 to 1" path={key('teamwork.monitor')} usual={1} />
      </Section>
      <Section title="At the start" folded={keys('facing formation scatter inert')}>
        <Facing label="Facing" path={key('facing')} usual="its way" from={unit.at} />
        <Choice label="Formation" path={key('formation')} usual="coil" words={formations} />
        <Num label="Scattered within, m" path={key('scatter')} usual={0} />
        <Check label="Inert: it does nothing" path={key('inert')} />
      </Section>
    </>
  );
}
