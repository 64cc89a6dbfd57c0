import type { ReviewCompared } from '../api/types';
import { elapsed } from '../ui/format';
import { percent, ticks } from './axis';

/** How many of each side were unhurt over time, in one run or two. */
export function Strength({ runs, titles, parted }: { runs: ReviewCompared[]; titles: string[]; parted?: number }) {
  const end = Math.max(1, ...runs.map((run) => run.outcome!.step));
  const sides = (runs.at(-1)!.outcome!.sides ?? []).slice(0, 4);
  const look = (i: number) => (i < runs.length - 1 ? 'strength-other' : 'strength-own');
  return (
    <div class="strength">
      {sides.map(({ name, members }) => {
        const lines = runs.map(({ outcome }) => ({ side: outcome!.sides?.find((side) => side.name === name), last: outcome!.step }));
        const top = Math.max(members, ...lines.map(({ side }) => side?.members ?? 0));
        return (
          <figure key={name}>
            <figcaption class="row small">
              <span class="grow clip">
                <b>{name}</b> unhurt, of {top}
              </span>
              {titles.length > 1 &&
                titles.map((title, i) => (
                  <span key={title} class="faint">
                    <svg class="strength-key" viewBox="0 0 24 8">
                      <path class={look(i)} d="M0 4h24" />
                    </svg>{' '}
                    {title.toLowerCase()}
                  </span>
                ))}
            </figcaption>
            <svg viewBox={`0 0 ${end} ${top}`} preserveAspectRatio="none" role="img" aria-label={`Soldiers of ${name} unhurt over time`}>
              {parted !== undefined && <rect width={parted} height={top} />}
              {lines.map(({ side, last }, i) => side && <path class={look(i)} d={`M0 ${top - side.members}${(side.falls ?? []).map((step) => `H${step}v1`).join('')}H${last}`} />)}
            </svg>
            <div class="strength-axis">
              {ticks({ from: 0, to: end }, 10 / sides.length).map((step) => (
                <span key={step} style={{ left: percent(step / end) }}>
                  {elapsed(step)}
                </span>
              ))}
            </div>
          </figure>
        );
      })}
    </div>
  );
}
