import { useComputed } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { call, connection } from '../api/client';
import { lens } from '../map/camera';
import { between, type Point } from '../map/geometry';
import { cased, disc, line } from '../map/marks';
import { depth, useOverlay, type Brush } from '../map/overlays';
import { inks } from '../map/symbols';
import { pointer, useTool } from '../map/tools';
import { useKeys } from '../shell/keys';
import { commandable, view } from '../shell/run';
import { playing, run, selected } from '../shell/state';
import { Button } from '../ui';
import { capital } from '../ui/format';
import { useExploring } from './explored';
import { cast, isActive, postures } from './people';
import { buildings } from './Scene';
import { soldierAt } from './soldiers';
import { retake } from './takeover';
import { ahead, deeds, direct, directed, pace, perceptions, singly, stop, told, turn } from './trainee';
import { useTraineeKeys } from './TraineePanel';

type Deed = keyof typeof deeds;

const perceptMs = 400;
const bearings: Record<string, number> = { w: 0, d: Math.PI / 2, s: Math.PI, a: -Math.PI / 2 };
const keyed: Record<string, Deed> = { v: 'watch', x: 'fire', g: 'grenade', m: 'smoke' };

/** Holds the trainee's people, which the server gives back whenever the connection ends, and keeps asking what they perceive. */
function useHold() {
  const held = commandable.value && connection.value === 'open';
  useLayoutEffect(() => {
    if (!held) return;
    const id = run.value!;
    retake();
    const ask = () => call('act', { run: id }).then(({ percepts }) => (perceptions.value = percepts), () => {});
    const timer = setInterval(() => void ask(), perceptMs);
    void ask();
    return () => {
      clearInterval(timer);
      // A lost connection or a closed run has let them go already.
      call('release', { run: id }).catch(() => {});
      perceptions.value = [];
      told.value = new Map();
      singly.value = false;
    };
  }, [held, String(playing.value)]);
}

function drawDirections({ g, lens, rem }: Brush) {
  for (const figure of cast.value.soldiers.values()) {
    const goal = told.value.get(figure.who)?.go;
    if (!goal || !isActive(figure) || between(goal, figure) < 1) continue;
    line(g, lens.toScreen(figure), lens.toScreen(goal));
    cased(g, inks.friend, 1.5, [2, 6]);
    disc(g, lens.toScreen(goal), rem / 3);
    cased(g, inks.friend, 2);
  }
}

/** How a trainee points and presses keys. */
export function TraineeControls() {
  const [deed, setDeed] = useState<Deed>('walk');
  const able = useComputed(() => directed.value.length > 0 && commandable.value).value;
  const down = useComputed(() => view.value !== null && ![...cast.value.soldiers.values()].some(isActive)).value;
  const aim = (act: (at: Point) => unknown) => {
    const at = pointer.value ?? ahead();
    return at && act(at);
  };
  useHold();
  useExploring(buildings.value!);
  useOverlay(drawDirections, depth.routes);
  useTool({
    hint: down ? 'Out of action. Hand back to see what happened.' : undefined,
    cursor: able ? 'crosshair' : undefined,
    click(at) {
      const own = soldierAt(lens.value.toScreen(at));
      if (own !== undefined && own !== selected.value && cast.value.soldiers.size > 1) return (selected.value = own);
      if (deed === 'grenade' || deed === 'smoke') setDeed('walk');
      return deeds[deed === 'walk' && at.shift ? 'run' : deed](at);
    },
    rightClick: deeds.fire,
    cancel: () => setDeed('walk'),
  });
  useKeys('Trainee', [
    { keys: ['w', 'a', 's', 'd'], does: 'Walk north, west, south or east', run: (key) => pace(bearings[key]!, false) },
    { keys: ['w', 'a', 's', 'd'].map((key) => `Shift+${key}`), does: 'Run', run: (key) => pace(bearings[key.at(-1)!]!, true) },
    { keys: ['z'], does: 'Stop', run: stop },
    { keys: ['q', 'e'], does: 'Turn left or right', run: (key) => turn((key === 'e' ? 1 : -1) * (Math.PI / 8)) },
    { keys: ['1', '2', '3'], does: 'Stand, kneel or lie', run: (key) => direct(() => ({ posture: postures[Number(key) - 1] })) },
    { keys: ['v', 'x'], does: 'Watch or fire at the pointer', run: (key) => aim(deeds[keyed[key]!]) },
    { keys: ['g', 'm'], does: 'Throw a grenade or smoke there', run: (key) => aim(deeds[keyed[key]!]) },
  ]);
  useTraineeKeys();
  return (
    <div class="card row toolbar" role="group" aria-label="What a click does">
      {(Object.keys(deeds) as Deed[]).map((each) => (
        <Button key={each} label={capital(each)} kind="quiet" pressed={each === deed} disabled={!able} onClick={() => setDeed(each)} />
      ))}
    </div>
  );
}
