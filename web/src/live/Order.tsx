import { useState } from 'preact/hooks';
import { call } from '../api/client';
import { lens } from '../map/camera';
import type { Point } from '../map/geometry';
import { cased, disc, line } from '../map/marks';
import { useOverlay } from '../map/overlays';
import { inks } from '../map/symbols';
import { pointer, useTool, type Pointing } from '../map/tools';
import { useKeys } from '../shell/keys';
import { notify } from '../shell/notices';
import { floor, run, selected } from '../shell/state';
import { Button, Field } from '../ui';
import { capital } from '../ui/format';
import { command, running } from './clock';
import { figuresIn, unitOf, units } from './forces';
import { isActive } from './people';
import { buildings } from './Scene';

const hints = {
  move: 'Click where to go. Shift-click adds a waypoint.',
  patrol: 'Click the last place on the round. Shift-click adds one before it.',
  attack: 'Click the place to attack.',
  defend: 'Click the place to hold. In a building, it is on the floor shown.',
  ambush: 'Click where to lie in wait, and then where to watch.',
  clear: 'Click the building to clear.',
  sentry: 'Click the building or room to keep watch from.',
  roam: 'Click the building to roam.',
};

type Kind = keyof typeof hints;

const kinds = Object.keys(hints) as Kind[];

/** A place as a scenario writes it. */
export const written = ({ x, y }: Point) => ({ x: +x.toFixed(1), y: +y.toFixed(1) });

async function placeFor(kind: Kind, at: Point) {
  const storey = kind === 'defend' || kind === 'sentry' ? await buildings.value?.storeyAt(at, floor.value) : undefined;
  return { ...written(at), floor: storey?.level };
}

/** Gives a unit a mission at the place that is pointed at. */
export function Order({ onDone }: { onDone: () => void }) {
  const [named, setNamed] = useState(unitOf(selected.peek())?.name);
  const [kind, setKind] = useState<Kind>('move');
  const [hurry, setHurry] = useState(false);
  const [loop, setLoop] = useState(false);
  const [earlier, setEarlier] = useState<Point[]>([]);
  const unit = units.value.find((each) => each.name === named) ?? units.value[0]!;
  const route = kind === 'move' || kind === 'patrol';
  const pick = (to: Kind) => (setKind(to), setEarlier([]));

  async function give(at: Pointing) {
    if ((route && at.shift) || (kind === 'ambush' && earlier.length === 0)) return setEarlier([...earlier, at]);
    const where = route ? { [kind]: [...earlier, at].map(written), loop } : kind === 'ambush' ? { ambush: written(earlier[0]!), facing: written(at) } : { [kind]: await placeFor(kind, at) };
    const mission = JSON.stringify({ ...where, pace: hurry ? 'run' : undefined });
    if (!(await command(call('order', { run: run.value!, unit: unit.name, mission })))) return;
    notify(`${unit.name} is ordered to ${kind === 'sentry' ? 'keep watch' : kind}${running.value ? '' : ', from the next step'}.`);
    onDone();
  }

  useTool({ hint: hints[kind], cursor: 'crosshair', click: give, cancel: onDone });
  useKeys('Giving an order', [
    { keys: kinds.map((_, i) => String(i + 1)), does: 'Choose the mission', run: (key) => pick(kinds[Number(key) - 1]!) },
    { keys: ['Shift+Enter'], does: 'Add a waypoint at the middle of the map', run: () => route && give({ ...lens.value.camera, shift: true }) },
  ]);
  useOverlay(({ g, lens, rem }) => {
    const leader = figuresIn(unit).filter(isActive).slice(0, 1);
    const points = [...earlier, pointer.value ?? lens.camera].map(lens.toScreen);
    line(g, ...leader.map(lens.toScreen), ...points);
    cased(g, inks[unit.identity], 2, [2, 6]);
    for (const point of points) {
      disc(g, point, rem / 2.5);
      cased(g, inks[unit.identity], 2);
    }
  });

  return (
    <section class="card sheet stack padded" aria-label="Give an order">
      <Field label="Unit">
        <select value={unit.name} onChange={(event) => setNamed(event.currentTarget.value)}>
          {units.value.map(({ name, side }) => (
            <option key={name} value={name}>{`${name} (${side})`}</option>
          ))}
        </select>
      </Field>
      <div class="choices" role="group" aria-label="Mission">
        {kinds.map((each, i) => (
          <Button key={each} label={capital(each)} shortcut={String(i + 1)} pressed={each === kind} onClick={() => pick(each)} />
        ))}
      </div>
      <div class="row wrap">
        <label class="row grow">
          <input type="checkbox" checked={hurry} onChange={() => setHurry(!hurry)} /> At a run
        </label>
        {route && (
          <label class="row grow">
            <input type="checkbox" checked={loop} onChange={() => setLoop(!loop)} /> Repeat
          </label>
        )}
      </div>
    </section>
  );
}
