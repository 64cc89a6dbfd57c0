import type { ExplainDemon, ExplainHistory } from '../api/types';
import { percent } from '../review/axis';
import type { TabProps } from './HeadPanel';
import { clock, Meter, Part } from './parts';

const motivators = ['discipline', 'aggression', 'insecurity'];
const dashes = ['', '7 3', '2 3'];

export function Demons({ head, ask }: TabProps) {
  const decision = head.decision!;
  const demons = decision.demons ?? [];
  const most = Math.max(100, ...demons.map((demon) => demon.level));
  const heard = demons.filter((demon) => demon.level > 0 || demon.acted);
  const motives = motivators.flatMap((name) => demons.filter((demon) => demon.name === name).slice(0, 1));

  const family = (demon: ExplainDemon, depth: number): { demon: ExplainDemon; depth: number }[] => [
    { demon, depth },
    ...heard.filter((child) => child.parent === demon.name && child !== demon && depth < 4).flatMap((child) => family(child, depth + 1)),
  ];
  const rows = heard.filter((demon) => !heard.some((parent) => parent.name === demon.parent)).flatMap((demon) => family(demon, 0));

  return (
    <>
      {motives.length > 0 && (
        <Part title="Motivators" note={`${decision.mode} since ${clock(decision.mode_since)}`}>
          <div class="motives">
            <div>
              {motives.map((demon, i) => (
                <p key={demon.name} class={`row ${demon.acted ? 'won' : ''}`}>
                  <svg viewBox="0 0 20 4" aria-hidden="true">
                    <path class={`motive-${i}`} d="M0 2h20" stroke-dasharray={dashes[i]} />
                  </svg>
                  <span class="grow">{demon.name}</span> {Math.round(demon.level)}
                </p>
              ))}
            </div>
            {head.history && <Past history={head.history} names={motives.map((demon) => demon.name)} />}
          </div>
        </Part>
      )}
      <Part title="Demons" note="the loudest are served first">
        {rows.map(({ demon, depth }) => (
          <Meter
            name={
              <span class={demon.acted ? 'won' : ''} style={{ paddingLeft: `${0.6 * Math.max(depth - 1, 0)}rem` }}>
                {depth > 0 && '↳ '}
                {demon.name}
              </span>
            }
            value={demon.level}
            most={most}
            text={String(Math.round(demon.level))}
            look={demon.acted ? 'solid' : 'hollow'}
            note={fate(demon)}
            onAsk={() => ask(demon.name)}
          />
        ))}
        <p class="small faint">A solid bar acted. {demons.length - heard.length} more are silent. Click one to ask why.</p>
      </Part>
      <Part title="Resources" note="solid is used; hatched is impaired">
        {decision.resources?.map(({ name, used, impaired }) => (
          <div key={name} class="meter">
            <span class="meter-name">{name}</span>
            <span class="meter-scale">
              {used > 0 && <i class="solid" style={{ width: percent(Math.min(used, 1 - impaired)) }} />}
              {impaired > 0.005 && <i class="hatched" style={{ right: 0, width: percent(impaired) }} />}
            </span>
            <span class="meter-text">{Math.round(100 * used)}%</span>
          </div>
        ))}
      </Part>
    </>
  );
}

function fate({ acted, lacked, taken_by, note, performance = 1 }: ExplainDemon): string {
  const shortage = lacked && `${acted ? 'short of' : 'lost'} ${lacked}${taken_by ? `${acted ? ', taken by' : ' to'} ${taken_by}` : ''}`;
  return [note, acted && performance < 0.995 && `at ${Math.round(100 * performance)}%`, shortage].filter(Boolean).join('; ');
}

/** The motivators' levels over the last samples. */
function Past({ history, names }: { history: ExplainHistory; names: string[] }) {
  const seconds = history.seconds ?? [];
  const series = names.map((name) => history.levels?.find((level) => level.name === name)?.values ?? seconds.map(() => 0));
  const most = Math.max(100, ...series.flat());
  return (
    <figure>
      <svg viewBox={`0 0 ${seconds.length - 1} ${most}`} preserveAspectRatio="none" role="img" aria-label="The motivators over time">
        {series.map((values, i) => (
          <polyline class={`motive-${i}`} stroke-dasharray={dashes[i]} points={values.map((value, at) => `${at},${most - value}`).join(' ')} />
        ))}
      </svg>
      <figcaption class="row small faint">
        <span class="grow">{clock(seconds[0]!)}</span>
        {clock(seconds.at(-1)!)}
      </figcaption>
    </figure>
  );
}
