import type { ReviewCompared, ReviewSideOutcome, ReviewUnitOutcome } from '../api/types';
import { Badge } from '../ui';
import { count, elapsed } from '../ui/format';

const mostUnits = 6;

/** Each side's losses, and how the missions stand. */
export function Tally({ run }: { run: ReviewCompared }) {
  const { sides = [], units = [], town } = run.outcome!;
  const tasked = units.filter((unit) => unit.mission);
  return (
    <div class="stack outcome-tally">
      {sides.map((side) => (
        <Losses key={side.name} side={side} />
      ))}
      {town && (
        <p>
          <b>civilians</b> {count(town.wounded)} wounded, {count(town.dead)} dead, {count(town.tips)} tips
          {town.attitudes?.map(({ name, value }) => `; attitude to ${name} ${value.toFixed(2)}`)}
        </p>
      )}
      <p class="row wrap">
        {tasked.slice(0, mostUnits).map((unit) => (
          <Mission key={unit.name} unit={unit} />
        ))}
        {tasked.length > mostUnits && (
          <span class="faint small">
            Of all {tasked.length} missions: {['done', 'failed'].map((status) => `${tasked.filter((unit) => unit.status === status).length} ${status}`).join(', ')}
          </span>
        )}
      </p>
    </div>
  );
}

function Losses({ side }: { side: ReviewSideOutcome }) {
  const states = (['unhurt', 'wounded', 'surrendered', 'dead'] as const).filter((state) => side[state] > 0);
  return (
    <div class="losses">
      <b class="clip">{side.name}</b>
      <div class="losses-bar">
        {states.map((state) => (
          <span key={state} class={state} style={{ flex: side[state] }} />
        ))}
      </div>
      <p class="small row wrap">
        {states.map((state) => (
          <span key={state}>
            <i class={state} /> {count(side[state])} {state}
          </span>
        ))}
        <span class="faint">
          {count(side.shots)} rounds{side.fratricide > 0 && `, ${side.fratricide} on friends`}
        </span>
      </p>
    </div>
  );
}

function Mission({ unit }: { unit: ReviewUnitOutcome }) {
  const tone = unit.status === 'done' ? 'good' : unit.status === 'failed' ? 'bad' : 'plain';
  return (
    <Badge tone={tone}>
      {unit.name}: {unit.mission} {unit.status}
      {unit.ended !== undefined && ` at ${elapsed(unit.ended)}`}
    </Badge>
  );
}
