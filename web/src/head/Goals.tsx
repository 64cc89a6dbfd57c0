import type { ExplainGoal } from '../api/types';
import type { TabProps } from './HeadPanel';
import { clock, figure, Meter, Part } from './parts';

export function Goals({ head, ask }: TabProps) {
  return (
    <Part title="Goal stack" note="with each option’s score or chance">
      <ol class="goals">
        {head.decision!.goals?.map((goal) => (
          <li>
            <p class="row">
              <b class="grow">{goal.name}</b> <span class="small faint">since {clock(goal.since)}</span>
            </p>
            <Options goal={goal} ask={ask} />
          </li>
        ))}
      </ol>
    </Part>
  );
}

/** The options as they stood when the goal was chosen: their chances if there was a draw, and otherwise their scores. */
function Options({ goal, ask }: { goal: ExplainGoal; ask: TabProps['ask'] }) {
  const options = goal.options ?? [];
  const drawn = options.filter((option) => option.chance > 0).length > 1;
  const applied = options.filter((option) => option.value > 0 && !option.failed).toSorted((a, b) => b.chance - a.chance || b.value - a.value);
  const rest = options.filter((option) => !applied.includes(option));
  return (
    <>
      {applied.map(({ name, value, chance }) => (
        <Meter
          name={<span class={name === goal.name ? 'won' : ''}>{name}</span>}
          value={drawn ? chance : value}
          most={drawn ? 1 : Math.max(...applied.map((option) => option.value))}
          text={drawn ? `${Math.round(100 * chance)}%` : figure(value)}
          note={drawn && chance === 0 && 'outranked'}
          look={name === goal.name ? 'solid' : 'hollow'}
          onAsk={() => ask(name)}
        />
      ))}
      {rest.length > 0 && (
        <details class="small faint">
          <summary>{rest.length} did not apply</summary>
          {rest.map(({ name, failed }) => (
            <p>
              <b>{name}</b>
              {failed && ` needs: ${failed}`}
            </p>
          ))}
        </details>
      )}
    </>
  );
}
