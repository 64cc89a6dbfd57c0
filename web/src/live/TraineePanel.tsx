import { computed } from '@preact/signals';
import type { Belief } from '../api/types';
import { between } from '../map/geometry';
import { SymbolIcon } from '../map/symbols';
import { useKeys } from '../shell/keys';
import { commandable, view } from '../shell/run';
import { playing, selected } from '../shell/state';
import { Badge, Button } from '../ui';
import { capital, distance } from '../ui/format';
import { contactLook, provenance } from './contacts';
import { teamOf } from './forces';
import { cast, postures, whereIs } from './people';
import { handBack } from './takeover';
import { direct, directed, perceptions, singly, stop, told } from './trainee';
import { PersonRow } from './UnitList';

const own = computed(() => [...cast.value.soldiers.keys()].join());
/** The chosen man, if he is one of the trainee's. */
const first = computed(() => (cast.value.soldiers.has(selected.value ?? -1) ? selected.value! : ([...cast.value.soldiers.keys()][0] ?? -1)));
const able = computed(() => directed.value.length > 0 && commandable.value);
const posture = computed(() => told.value.get(first.value)?.posture ?? whereIs(first.value)?.posture);
const free = computed(() => told.value.get(first.value)?.weapons === 'free');

const toggleWeapons = () => direct(() => ({ weapons: free.value ? 'hold' : 'free' }));

function Senses() {
  const percept = perceptions.value.find((each) => each.id === first.value)?.percept;
  if (!percept) return null;
  const underFire = percept.sounds?.some((sound) => /incoming|near/.test(sound.noise));
  const warnings = [underFire && 'under fire', percept.stoppage && `weapon ${percept.stoppage}`, percept.hindered && 'way blocked', percept.balked && 'door locked'];
  return (
    <>
      <dl class="supplies">
        {(['rounds', 'grenades', 'smoke'] as const).map((name) => (
          <div key={name}>
            <dd>{percept[name] ?? 0}</dd>
            <dt>{name}</dt>
          </div>
        ))}
      </dl>
      <p class="row wrap warnings" role="status">
        {warnings.map((warning) => warning && <Badge key={warning} tone="bad">{warning}</Badge>)}
      </p>
    </>
  );
}

const points = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
const mostListed = 12;

function Enemies() {
  const [me, now] = [whereIs(first.value)?.to, view.value?.step ?? 0];
  if (!me) return null;
  const away = (contact: Belief) => between(contact.at, me);
  const known = (view.value?.contacts ?? []).filter((contact) => contact.relation === 'enemy' && contact.health !== 'dead').sort((a, b) => away(a) - away(b));
  return (
    <section aria-label="Known enemies">
      <h3>Known enemies</h3>
      {known.length === 0 && <p class="aside small faint">None seen, heard or reported.</p>}
      {known.slice(0, mostListed).map((contact) => (
        <p key={contact.who} class="entry person row">
          <SymbolIcon look={contactLook(contact, now)} />
          {`${distance(away(contact))} ${points.at(Math.round((Math.atan2(contact.at.x - me.x, contact.at.y - me.y) * 4) / Math.PI))}`}
          <span class="grow clip small faint status">{provenance(contact, now)}</span>
        </p>
      ))}
    </section>
  );
}

/** Holds the keys that must work while the panel is hidden too. */
export function useTraineeKeys() {
  useKeys('Trainee', [
    { keys: ['r'], does: 'Weapons free, or hold', run: toggleWeapons },
    { keys: ['t'], does: 'Hand back', run: handBack },
  ]);
}

/** The trainee's side panel. It reads only his own view and percepts. */
export function TraineePanel() {
  const people = own.value ? own.value.split(',').map(Number) : [];
  const names = playing.value ?? [];
  return (
    <aside class="side left" aria-label="Trainee">
      <header class="banner stack padded">
        <h2>You are {names.length > 1 ? (teamOf(first.value)?.name ?? '') : names[0]}</h2>
        <p class="small">The map shows only what {people.length > 1 ? 'they see, hear and are' : 'he sees, hears and is'} told. Click to go, and right-click to fire. Nobody fires back unless told to.</p>
        <Button label="Hand back" shortcut="T" onClick={handBack} />
      </header>
      <div class="stack padded">
        <Senses />
        <div class="choices" role="group" aria-label="Posture">
          {postures.map((each, i) => (
            <Button key={each} label={capital(each)} shortcut={String(i + 1)} pressed={posture.value === each} disabled={!able.value} onClick={() => direct(() => ({ posture: each }))} />
          ))}
        </div>
        <div class="pairs">
          <Button label="Stop" shortcut="Z" disabled={!able.value} onClick={stop} />
          <Button label="Fire at will" icon={free.value ? 'check' : undefined} shortcut="R" pressed={free.value} disabled={!able.value} onClick={toggleWeapons} />
        </div>
        {people.length > 1 && (
          <label class="row">
            <input type="checkbox" checked={singly.value} onChange={() => (singly.value = !singly.value)} /> Direct only the chosen man
          </label>
        )}
      </div>
      <div class="units">
        {people.map((who) => teamOf(who) && <PersonRow key={who} group={teamOf(who)!} who={who} />)}
        <Enemies />
      </div>
    </aside>
  );
}
