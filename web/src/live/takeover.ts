import { batch } from '@preact/signals';
import { call } from '../api/client';
import { jumpTo, lens } from '../map/camera';
import { attempt } from '../shell/notices';
import { nameOf, refresh } from '../shell/run';
import { following, playing, run, selected } from '../shell/state';
import { learn, recall } from './explored';
import { membersOf, teamOf } from './forces';
import { whereIs } from './people';

/** The least scale at which a trainee starts, so that he can point at the ground about him. */
const closeEnough = 4;

let justTaken = false;

/** Takes the trainee's people again, after a reload or a lost connection. */
export function retake() {
  if (!justTaken) void attempt(call('take', { run: run.value!, people: playing.value!, force: true })).then(refresh);
  justTaken = false;
}

async function take(names: string[], who: number, people = [who]) {
  const rooms = await recall(people.flatMap((each) => whereIs(each) ?? []));
  if (!(await attempt(call('take', { run: run.value!, people: names })))) return;
  justTaken = true;
  const at = whereIs(who)?.to;
  batch(() => {
    playing.value = names;
    selected.value = who;
    following.value = true;
  });
  learn(rooms);
  jumpTo({ ...at, scale: Math.max(closeEnough, lens.value.scale) });
}

export const takeOver = (who: number) => take([nameOf(who)], who);

export function takeOverTeam(who: number) {
  const team = teamOf(who)!;
  return take(team.name === team.unit ? [team.unit] : membersOf(team).map(nameOf), who, membersOf(team));
}

/** TraineeControls releases them as it goes. */
export function handBack() {
  batch(() => {
    playing.value = null;
    following.value = false;
  });
}
