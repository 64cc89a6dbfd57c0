import { useRef, useState } from 'preact/hooks';
import { call } from '../api/client';
import type { Point } from '../map/geometry';
import { cased, disc } from '../map/marks';
import { useOverlay } from '../map/overlays';
import { pointer, useTool } from '../map/tools';
import { useKeys } from '../shell/keys';
import { notify } from '../shell/notices';
import { roster } from '../shell/run';
import { run } from '../shell/state';
import { Button, Field } from '../ui';
import { capital } from '../ui/format';
import { command, running } from './clock';
import { written } from './Order';

const meanings = {
  hazard: 'Makes a place dangerous, fading with time.',
  rumour: 'Starts a false report of a hazard.',
  repair: 'Removes the hazards in a circle.',
  change: 'Adds to a variable of the civilians in a circle.',
};

type Kind = keyof typeof meanings;

const kinds = Object.keys(meanings) as Kind[];

/** Makes an incident happen at the place that is pointed at. */
export function Inject({ onDone }: { onDone: () => void }) {
  const form = useRef<HTMLFormElement>(null);
  const [kind, setKind] = useState<Kind>('hazard');
  const [values, setValues] = useState({ radius: '60', risk: '80', minutes: '120', variable: 'wealth', amount: '0.1', by: '' });
  const dangerous = kind === 'hazard' || kind === 'rumour';
  const bound = (name: keyof typeof values) => ({
    value: values[name],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => setValues({ ...values, [name]: currentTarget.value }),
  });

  async function inject(at: Point) {
    if (!form.current!.reportValidity()) return;
    const event = JSON.stringify({
      ...(kind === 'change' ? { change: { [values.variable.trim()]: Number(values.amount) }, near: written(at) } : { [kind]: written(at) }),
      ...(dangerous && { risk: Number(values.risk) / 100, for: Number(values.minutes) * 60 }),
      radius: Number(values.radius),
      by: values.by || undefined,
    });
    if (!(await command(call('inject', { run: run.value!, event })))) return;
    notify(`The ${kind} is injected${running.value ? '' : ', from the next step'}.`);
    onDone();
  }

  useTool({ hint: `Click the middle of the ${kind}.`, cursor: 'crosshair', click: inject, cancel: onDone });
  useKeys('Injecting an event', [{ keys: kinds.map((_, i) => String(i + 1)), does: 'Choose the event', run: (key) => setKind(kinds[Number(key) - 1]!) }]);
  useOverlay(({ g, lens }) => {
    disc(g, lens.toScreen(pointer.value ?? lens.camera), Math.max(0, Number(values.radius)) * lens.scale);
    cased(g, '#b4480f', 2, [2, 6]);
  });

  return (
    <form ref={form} class="card sheet stack padded" aria-label="Inject an event" onSubmit={(event) => event.preventDefault()}>
      <div class="choices" role="group" aria-label="Event">
        {kinds.map((each, i) => (
          <Button key={each} label={capital(each)} shortcut={String(i + 1)} pressed={each === kind} onClick={() => setKind(each)} />
        ))}
      </div>
      <p class="small faint">
        {meanings[kind]} {roster.value!.civilians === 0 && 'Only civilians heed it, and this scenario has none.'}
      </p>
      <div class="pairs">
        <Field label="Radius (m)">
          <input type="number" required min={1} step="any" {...bound('radius')} />
        </Field>
        <Field label={kind === 'rumour' ? 'Blamed on' : 'Done by'}>
          <select {...bound('by')}>
            <option value="">nobody</option>
            {roster.value!.sides.map((side) => (
              <option key={side}>{side}</option>
            ))}
          </select>
        </Field>
        {dangerous && (
          <>
            <Field label="Risk (%)">
              <input type="number" required min={0} max={100} step="any" {...bound('risk')} />
            </Field>
            <Field label="Lasts (minutes)">
              <input type="number" required min={0.1} step="any" {...bound('minutes')} />
            </Field>
          </>
        )}
        {kind === 'change' && (
          <>
            <Field label="Variable">
              <input required {...bound('variable')} />
            </Field>
            <Field label="Amount">
              <input type="number" required step="any" {...bound('amount')} />
            </Field>
          </>
        )}
      </div>
    </form>
  );
}
