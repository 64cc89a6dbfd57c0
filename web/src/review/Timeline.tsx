import { useSignalEffect } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { ReviewMoment, RunInfo } from '../api/types';
import { whereIs } from '../live/people';
import { buildings } from '../live/Scene';
import { cased, disc } from '../map/marks';
import { useOverlay, type Brush } from '../map/overlays';
import { useKeys } from '../shell/keys';
import { info, seek, shownStep } from '../shell/run';
import { floor } from '../shell/state';
import { Button } from '../ui';
import { elapsed, stepsPerSecond } from '../ui/format';
import { Actions, BranchBanner } from './Actions';
import { useAnswer } from './answer';
import { around, shareOf, wholeOf, type Stretch } from './axis';
import { Glyph } from './Glyph';
import { timeline, visit, visited } from './moments';
import { playhead, Track } from './Track';

/** Fills the strip under the map. It is never mounted while a trainee plays. */
export function Timeline() {
  const run = info.value;
  return run?.recording ? <Strip key={`${run.run} ${run.epoch}`} run={run} /> : null;
}

function Strip({ run }: { run: RunInfo }) {
  const [zoomed, setZoomed] = useState<Stretch>();
  const [pointed, setPointed] = useState<ReviewMoment>();
  const whole = wholeOf(run);
  const stretch = zoomed ?? whole;
  const [length, now] = [stretch.to - stretch.from, playhead()];
  const { value: told, error } = useAnswer('timeline', { ...zoomed, limit: 48 }, { grows: true });
  const moments = told?.moments ?? [];
  useEffect(() => void (timeline.value = told), [told]);
  useEffect(() => () => void (timeline.value = visited.value = undefined), []);
  // A zoomed timeline turns the page when the playhead leaves it.
  useEffect(() => void (zoomed && (now < zoomed.from || now > zoomed.to) && setZoomed(around(whole, length, now, 0.3))), [now]);

  const zoom = (factor: number, along = Math.min(Math.max(shareOf(stretch, now), 0), 1)) => setZoomed(around(whole, length * factor, stretch.from + along * length, along));
  // The action of a long run may all be in a small part of it.
  const [first, last] = [moments[0]?.step ?? 0, moments.at(-1)?.step ?? 0];
  const action = !zoomed && moments.length > 5 && last - first < length / 3 ? around(whole, 1.1 * (last - first), (first + last) / 2, 0.5) : undefined;
  const [before, after] = [moments.findLast((moment) => moment.step < now), moments.find((moment) => moment.step > now)];
  useKeys('Review', [
    { keys: ['j', 'k'], does: 'Go to the key moment before, or the next', run: (key) => [key === 'j' ? before : after].forEach((moment) => moment && visit(moment)) },
    { keys: ['Shift+j', 'Shift+k'], does: 'Go back or on ten seconds', run: (key) => seek(now + (key === 'Shift+j' ? -10 : 10) * stepsPerSecond) },
    { keys: ['Home', 'End'], does: 'Go to the start, or the end', run: (key) => seek(key === 'Home' ? 0 : run.step) },
  ]);
  useVisitedMark();

  const latest = moments.findLast((moment) => moment.step <= now);
  const caption = pointed ?? moments.find((moment) => moment.step === latest?.step && moment.text === visited.value?.text) ?? latest;
  return (
    <section class="timeline" aria-label="Timeline">
      <BranchBanner run={run} />
      <div class="row">
        <Button label="Key moment before" icon="back" bare shortcut="J" disabled={!before} onClick={() => visit(before!)} />
        <Button label="Next key moment" icon="step" bare shortcut="K" disabled={!after} onClick={() => visit(after!)} />
        <p class="timeline-caption row grow">
          {caption && <Glyph theme={caption.theme} />}
          {caption && <span class="faint">{elapsed(caption.step)}</span>}
          <span class={caption ? 'clip' : 'clip faint'}>{caption?.text ?? error ?? (told ? 'No key moment yet' : 'Finding the key moments…')}</span>
        </p>
        {action && <Button label="Fit to the action" icon="fit" kind="quiet" onClick={() => setZoomed(action)} />}
        <Actions run={run} />
      </div>
      <div class="row">
        <Track run={run} stretch={stretch} told={told} onPoint={setPointed} onZoom={zoom} />
        <div>
          <Button label="Show less time" icon="plus" bare kind="quiet" onClick={() => zoom(1 / 3)} />
          <Button label="Show more time" icon="minus" bare kind="quiet" disabled={!zoomed} onClick={() => zoom(3)} />
        </div>
      </div>
    </section>
  );
}

/** Shows the floor of what was last gone to and rings its place, while its step is shown. */
function useVisitedMark() {
  useSignalEffect(() => {
    const on = visited.value?.step === shownStep.value && whereIs(visited.value.who)?.floor;
    const level = on ? buildings.value?.levelOf(on) : undefined;
    if (level !== undefined) floor.value = level;
  });
  useOverlay(ringVisited);
}

function ringVisited({ g, lens, rem }: Brush) {
  const told = visited.value;
  if (!told?.at || told.step !== shownStep.value) return;
  disc(g, lens.toScreen(told.at), 2.1 * rem);
  cased(g, '#8a5200', 2.5, [7, 6]);
}
