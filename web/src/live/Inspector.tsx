import { useComputed } from '@preact/signals';
import { HeadPanel } from '../head/HeadPanel';
import { commandable, nameOf, outsiderOf, roster } from '../shell/run';
import { following, selected } from '../shell/state';
import { Button } from '../ui';
import { teamOf } from './forces';
import { takeOver, takeOverTeam } from './takeover';
import { statusOf } from './UnitList';

export function Inspector({ who }: { who: number }) {
  const person = roster.value!.people[who];
  const status = useComputed(() => statusOf(selected.value ?? -1)).value;
  const team = teamOf(who);
  return (
    <aside class="side right" aria-label="Inside a head">
      <header class="inspected stack padded">
        <div class="row">
          <div class="grow">
            <h2 class="clip">{nameOf(who)}</h2>
            <p class="small faint">{[(person ?? outsiderOf(who))?.side ?? 'civilian', person?.weapon, status].filter(Boolean).join(' · ')}</p>
          </div>
          <Button label="Follow" icon="follow" bare kind="quiet" shortcut="F" pressed={following.value} onClick={() => (following.value = !following.value)} />
          <Button label="Close" icon="close" bare kind="quiet" shortcut="Esc" onClick={() => (selected.value = null)} />
        </div>
        {team && commandable.value && (
          <div class="row">
            <Button label="Take over" icon="person" shortcut="T" onClick={() => takeOver(who)} />
            {team.end - team.first > 1 && <Button label={`Take over his ${team.echelon}`} shortcut="Shift+T" onClick={() => takeOverTeam(who)} />}
          </div>
        )}
      </header>
      <HeadPanel who={who} />
    </aside>
  );
}
