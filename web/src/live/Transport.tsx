import { computed } from '@preact/signals';
import { useRef, useState } from 'preact/hooks';
import { useKeys } from '../shell/keys';
import { commandable, info, seek, shownStep, view } from '../shell/run';
import { playing, step } from '../shell/state';
import { Badge, Button, Dialog, Field, type Tone } from '../ui';
import { elapsed, stepsPerSecond } from '../ui/format';
import { changeSpeed, running, setSpeed, speed, speeds, stepBy, togglePlay } from './clock';
import { skip, skipping } from './skip';

function Clock() {
  const local = new Date(Date.parse(info.value!.start + 'Z') + (shownStep.value * 1000) / stepsPerSecond).toISOString();
  return (
    <div class="clock">
      <b role="timer" aria-label="Time since the start" data-step={view.value?.step}>
        {elapsed(shownStep.value, true)}
      </b>
      <span title={`Local time on the map, ${local.slice(0, 10)}`}>{local.slice(11, 16)} local</span>
    </div>
  );
}

const standings = { Live: 'good', Skipping: 'good', Paused: 'warn', Replay: 'accent', Ended: 'plain', Stopped: 'bad' } satisfies Record<string, Tone>;

const standing = computed((): keyof typeof standings => {
  if (step.value !== null || !info.value) return 'Replay';
  return info.value.error ? 'Stopped' : info.value.done ? 'Ended' : skipping.value ? 'Skipping' : info.value.playing ? 'Live' : 'Paused';
});

const behind = computed(() => info.value?.kind === 'live' && step.value !== null);

function OtherSpeed({ onClose }: { onClose: () => void }) {
  const field = useRef<HTMLInputElement>(null);
  return (
    <Dialog title="Speed" onClose={onClose}>
      <form class="stack" onSubmit={(event) => (event.preventDefault(), void setSpeed(field.current!.valueAsNumber), onClose())}>
        <Field label="Times real time">
          <input ref={field} type="number" autofocus required min={0.01} max={1e6} step="any" />
        </Field>
        <Button label="Set the speed" kind="primary" submit />
      </form>
    </Dialog>
  );
}

function Speed() {
  const [asking, setAsking] = useState(false);
  const listed = speeds.includes(speed.value) ? speeds : [speed.value, ...speeds];
  return (
    <>
      <select aria-label="Speed" title="Speed ([ and ])" value={speed.value} onChange={({ currentTarget: { value } }) => void (value ? setSpeed(Number(value)) : setAsking(true))}>
        {listed.map((each) => (
          <option key={each} value={each}>
            {each ? `${each}×` : 'Fastest'}
          </option>
        ))}
        <option value="">Other…</option>
      </select>
      {asking && <OtherSpeed onClose={() => setAsking(false)} />}
    </>
  );
}

export function Transport() {
  useKeys('Time', [
    { keys: ['Space'], does: 'Play or pause', run: togglePlay },
    { keys: [',', '.'], does: 'Step back or on, by 0.1 s', run: (key) => stepBy(key === '.' ? 1 : -1) },
    { keys: ['<', '>'], does: 'Step back or on, by 10 s', run: (key) => stepBy((key === '>' ? 10 : -10) * stepsPerSecond) },
    { keys: ['Shift+Space'], does: 'Skip to the action', run: () => playing.value ?? skip() },
    { keys: ['[', ']'], does: 'Slower or faster', run: (key) => changeSpeed(key === ']') },
  ]);
  const stuck = playing.value !== null && !commandable.value;
  return (
    <div class="transport row">
      {behind.value && <Button label="To the present" onClick={() => seek(null)} />}
      <Badge tone={standings[standing.value]}>{standing.value}</Badge>
      <Clock />
      <Button label="Step back" icon="back" bare shortcut="," disabled={playing.value !== null} onClick={() => stepBy(-1)} />
      <Button label={running.value ? 'Pause' : 'Play'} icon={running.value ? 'pause' : 'play'} kind="primary" shortcut="Space" disabled={stuck} onClick={togglePlay} />
      <Button label="Step" icon="step" bare shortcut="." disabled={stuck} onClick={() => stepBy(1)} />
      <Speed />
      {commandable.value && !playing.value && <Button label="Skip to the action" icon="skip" shortcut="Shift+Space" disabled={skipping.value} onClick={skip} />}
    </div>
  );
}
