import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ReviewMoment, ReviewTimeline, RunInfo } from '../api/types';
import { seek, shownStep } from '../shell/run';
import { step as asked } from '../shell/state';
import { elapsed, stepsPerSecond } from '../ui/format';
import { lanesOf, percent, shareOf, ticks, type Stretch } from './axis';
import { Glyph } from './Glyph';
import { visit } from './moments';

interface Props {
  run: RunInfo;
  stretch: Stretch;
  told?: ReviewTimeline;
  onPoint: (moment?: ReviewMoment) => void;
  onZoom: (factor: number, along: number) => void;
}

/** The step that the playhead is at: where it was put, even before that has been drawn. */
export const playhead = () => asked.value ?? shownStep.value;

export function Track({ run, stretch, told, onPoint, onZoom }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const [rems, setRems] = useState(60);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setRems(element.current!.clientWidth / parseFloat(getComputedStyle(document.documentElement).fontSize)));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  const left = (step: number) => percent(shareOf(stretch, step));
  const within = (step: number) => step >= stretch.from && step <= stretch.to;

  const marks = useMemo(() => {
    const moments = (told?.moments ?? []).filter((moment) => within(moment.step));
    const lanes = lanesOf(moments, stretch, 1.5 / rems);
    return (
      <>
        {told && <Fire told={told} stretch={stretch} />}
        {ticks(stretch, rems / 6).map((step) => (
          <span key={step} class="track-tick" style={{ left: left(step) }}>
            {elapsed(step)}
          </span>
        ))}
        {moments.map((moment) =>
          !lanes.has(moment) ? null : (
            <button
              type="button"
              class={`track-moment lane-${lanes.get(moment)}`}
              style={{ left: left(moment.step) }}
              tabIndex={-1}
              aria-label={`${elapsed(moment.step)} ${moment.text}`}
              onClick={() => visit(moment)}
              onPointerEnter={() => onPoint(moment)}
              onPointerLeave={() => onPoint()}
            >
              <Glyph theme={moment.theme} />
            </button>
          ),
        )}
      </>
    );
  }, [told, stretch.from, stretch.to, rems]);

  function nudge(event: KeyboardEvent) {
    const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    seek(playhead() + way * stepsPerSecond * (event.shiftKey ? 10 : 1));
  }

  function wheel(event: WheelEvent) {
    const box = element.current!.getBoundingClientRect();
    event.preventDefault();
    if (event.deltaY) onZoom(event.deltaY > 0 ? 1.4 : 1 / 1.4, (event.clientX - box.left) / box.width);
  }

  return (
    <div ref={element} class="track" onWheel={wheel}>
      <div class="track-bar">
        <div class="track-past" style={{ width: left(playhead()) }} />
        <div class="track-future" style={{ left: left(run.step) }} />
      </div>
      {marks}
      {run.parent && within(run.parent.step) && <div class="track-fork" style={{ left: left(run.parent.step) }} />}
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={elapsed(playhead())}
        min={stretch.from}
        max={stretch.to}
        value={playhead()}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        onKeyDown={nudge}
      />
      {within(playhead()) && (
        <div class="track-head" style={{ left: left(playhead()) }}>
          <span>{elapsed(playhead())}</span>
        </div>
      )}
    </div>
  );
}

/** Rounds fired over time. The root of the count lets one shot show beside a thousand. */
function Fire({ told, stretch }: { told: ReviewTimeline; stretch: Stretch }) {
  const counts = told.fire ?? [];
  const [most, width] = [Math.max(1, ...counts), (told.to - told.from + 1) / counts.length];
  const bars = counts.map((rounds, i) => (rounds ? `M${told.from + i * width} 1v${-0.15 - 0.85 * Math.sqrt(rounds / most)}h${width}V1z` : ''));
  return (
    <svg class="track-fire" viewBox={`${stretch.from} 0 ${stretch.to - stretch.from} 1`} preserveAspectRatio="none" role="img" aria-label="Rounds fired">
      <path d={bars.join('')} />
    </svg>
  );
}
