import type { ExplainContact, ExplainOwnMap, ReviewHead } from '../api/types';
import { fitting, flyTo } from '../map/camera';
import { boxAround } from '../map/geometry';
import { SourceSign } from '../review/Glyph';
import { following } from '../shell/state';
import { Badge, Button } from '../ui';
import { distance } from '../ui/format';
import { isEnemy, pointed } from './ghosts';
import type { TabProps } from './HeadPanel';
import { age, clock, Part } from './parts';
import { Pictures } from './Pictures';

export function Beliefs({ head }: TabProps) {
  const { beliefs, seconds } = head.decision!;
  const contacts = beliefs.contacts ?? [];
  const [enemies, others] = [contacts.filter(isEnemy), contacts.filter((contact) => !isEnemy(contact))];
  const unknown = head.unknown ?? [];
  return (
    <>
      <Pictures head={head} />
      <Part title="Enemies" note={`as he believed at ${clock(seconds)}`}>
        {enemies.length > 0 ? <Contacts contacts={enemies} target={beliefs.target} /> : <p class="faint">He knows of none.</p>}
        {unknown.length > 0 && (
          <p class="small">
            <b>He does not know of</b> {unknown.map(({ name, metres }) => `${name} (${distance(Math.round(metres))})`).join(', ')}.
          </p>
        )}
        <Button label="Show them on the map" icon="fit" disabled={enemies.length + unknown.length === 0} onClick={() => show(head, enemies)} />
      </Part>
      {beliefs.map && <Rooms map={beliefs.map} />}
      <Part title="Friends and others">
        {!beliefs.map && beliefs.formation && (
          <p class="small">
            Led by {beliefs.leader === head.who ? 'himself' : beliefs.leader}; number {beliefs.position} of {beliefs.team_size} in a {beliefs.formation}
            {beliefs.ordered ? ', as ordered' : ', by default'}.
          </p>
        )}
        {others.length > 0 && <Contacts contacts={others} />}
      </Part>
    </>
  );
}

function show(head: ReviewHead, enemies: ExplainContact[]) {
  following.value = false;
  flyTo(fitting(boxAround([head.where, ...enemies.flatMap((enemy) => [enemy.at, enemy.true_at]), ...(head.unknown ?? []).map(({ at }) => at)]), 25));
}

/** How the truth differs from a belief. */
function mistakes(c: ExplainContact): string {
  const [room, trueRoom] = [c.indoors?.room, c.true_indoors?.room];
  return [c.error_metres >= 2 && `${distance(Math.round(c.error_metres))} out`, room !== trueRoom && (trueRoom ? `in ${trueRoom}` : 'outside'), c.true_health !== c.health && c.true_health]
    .filter(Boolean)
    .join(', ');
}

function Contacts({ contacts, target }: { contacts: ExplainContact[]; target?: string }) {
  return (
    <table class="contacts small" onPointerLeave={() => (pointed.value = undefined)}>
      <thead>
        <tr>
          <th>Who</th>
          <th>He believes</th>
          <th>In truth</th>
        </tr>
      </thead>
      <tbody>
        {contacts.map((c) => (
          <tr key={c.index} onPointerEnter={() => (pointed.value = c.index)}>
            <td>
              <b>{c.who}</b>
              {c.who === target && <div class="faint">his target</div>}
            </td>
            <td>
              {[c.indoors?.room ?? `${distance(Math.round(c.metres))} ${c.direction}`, c.health !== 'unhurt' && c.health, c.missing && 'missing'].filter(Boolean).join(', ')}
              <div class="faint">
                <SourceSign source={c.source} /> {c.source} {age(c.age_seconds)}
              </div>
            </td>
            <td class={mistakes(c) ? 'mistaken' : 'faint'}>{mistakes(c) || 'correct'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Rooms({ map }: { map: ExplainOwnMap }) {
  const mostRooms = 30;
  const [known, unknown] = [map.known ?? [], map.unknown ?? []];
  const between = (openings: { between: string[] }[]) => openings.map((opening) => opening.between.join(' to ')).join('; ');
  const facts = {
    Duty: [map.duty, map.duty_room].filter(Boolean).join(', '),
    Watching: between(map.watching ? [map.watching] : []),
    'Expects the enemy in': map.predicted,
    Locked: between(map.locked ?? []),
    'Losses at': between(map.deadly ?? []),
  };
  return (
    <Part title="His own map" note={`${known.length} of ${known.length + unknown.length} rooms known`}>
      <p class="row wrap rooms">
        {known.slice(0, mostRooms).map((room) => (
          <Badge key={room} tone={room === map.room ? 'accent' : map.cleared?.includes(room) ? 'good' : 'plain'}>
            {room}
            {room === map.room ? ' (here)' : map.cleared?.includes(room) && ' (clear)'}
          </Badge>
        ))}
        {known.length > mostRooms && <span class="small faint">and {known.length - mostRooms} more</span>}
      </p>
      {Object.entries(facts).map(
        ([name, text]) =>
          text && (
            <p key={name} class="small">
              <b>{name}:</b> {text}
            </p>
          ),
      )}
    </Part>
  );
}
