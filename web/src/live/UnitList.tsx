import { computed, signal, useComputed } from '@preact/signals';
import { useState } from 'preact/hooks';
import { SymbolIcon, type Look } from '../map/symbols';
import { info, nameOf, roster } from '../shell/run';
import { playing, selected } from '../shell/state';
import { Badge, Icon, type Tone } from '../ui';
import { capital, count } from '../ui/format';
import { figuresIn, holds, missions, units, type Group } from './forces';
import { Particulars } from './Particulars';
import { isActive, whereIs } from './people';
import { choose } from './Scene';
import { groupLook, personLook } from './person';

/** A row's content changes seldom, so it is rendered again only when its text does, and not with every view. */
function useSettled<T>(compute: () => T): T {
  return JSON.parse(useComputed(() => JSON.stringify(compute())).value) as T;
}

export function statusOf(who: number): string {
  const figure = whereIs(who);
  if (!figure) return '';
  return [isActive(figure) && figure.posture, figure.health !== 'unhurt' && figure.health, !playing.value && info.value?.taken?.includes(nameOf(who)) && 'taken over'].filter(Boolean).join(', ');
}

export function PersonRow({ group, who }: { group: Group; who: number }) {
  const [look, status] = useSettled((): [Look, string] => [personLook(group, { who, health: whereIs(who)?.health ?? 'unhurt' }), statusOf(who)]);
  return (
    <button type="button" class="entry person row" aria-current={selected.value === who} onClick={() => choose(who)}>
      <SymbolIcon look={look} />
      <span class="clip">{nameOf(who)}</span>
      <span class="grow clip small faint status">{status}</span>
    </button>
  );
}

const outcomes: Record<string, Tone> = { done: 'good', failed: 'bad' };

function summarise(group: Group) {
  const figures = figuresIn(group);
  const losses = (['wounded', 'dead', 'surrendered'] as const).flatMap((health) => {
    const n = figures.filter((figure) => figure.health === health).length;
    return n ? [`${n} ${health}`] : [];
  });
  const { kind, status } = missions.value.get(group.name) ?? {};
  return { look: groupLook(group, figures), active: figures.filter(isActive).length, losses: losses.join(', '), kind, status };
}

function GroupRow({ group, startsOpen }: { group: Group; startsOpen: boolean }) {
  const [open, setOpen] = useState(startsOpen);
  const { look, active, losses, kind, status } = useSettled(() => summarise(group));
  const size = group.end - group.first;
  const lead = () => choose(figuresIn(group).find(isActive)?.who ?? group.first);
  return (
    <li>
      <div class="row group">
        <button type="button" class="fold" aria-expanded={open} aria-label={`Members of ${group.name}`} onClick={() => setOpen(!open)}>
          <Icon name={open ? 'down' : 'right'} />
        </button>
        <button type="button" class="entry row grow" aria-current={!open && holds(group, selected.value)} onClick={lead}>
          <SymbolIcon look={look} />
          <span class="grow">
            <span class="row">
              <b class="grow clip">{group.name}</b>
              {status && status !== 'active' && <Badge tone={outcomes[status]}>{status}</Badge>}
              <span title="Still in action, of all its members">{`${active}/${size}`}</span>
            </span>
            <span class="small faint">{[kind ? capital(kind) : capital(group.echelon), losses].filter(Boolean).join(' · ')}</span>
          </span>
        </button>
      </div>
      {open && (
        <ul>
          {group.own.map((who) => (
            <li key={who}>
              <PersonRow group={group} who={who} />
            </li>
          ))}
          {group.parts.map((part) => (
            <GroupRow key={part.name} group={part} startsOpen={startsOpen} />
          ))}
        </ul>
      )}
    </li>
  );
}

const mostListed = 60;
const sought = signal('');
const found = computed(() => units.value.filter((unit) => unit.name.toLowerCase().includes(sought.value.trim().toLowerCase())));

export function UnitList() {
  const { people, civilians } = roster.value!;
  const listed = (units.value.length > 12 ? found : units).value;
  const shown = listed.slice(0, mostListed);
  return (
    <div class="units">
      {units.value.length > 12 && <input type="search" aria-label="Find a unit" placeholder="Find a unit" value={sought.value} onInput={(event) => (sought.value = event.currentTarget.value)} />}
      {[...new Set(shown.map((unit) => unit.side))].map((side) => (
        <section key={side}>
          <h3 class="clip">{side}</h3>
          <ul>
            {shown.map((unit) => unit.side === side && <GroupRow key={unit.name} group={unit} startsOpen={people.length <= 16} />)}
          </ul>
        </section>
      ))}
      {listed.length > mostListed && <p class="padded small faint">Type a name to find the other {count(listed.length - mostListed)}.</p>}
      {civilians > 0 && (
        <section>
          <h3>Civilians</h3>
          <p class="aside small faint">{count(civilians)} live here. Zoom in and click one to see what he thinks.</p>
        </section>
      )}
      <Particulars />
    </div>
  );
}
