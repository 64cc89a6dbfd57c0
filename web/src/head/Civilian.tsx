import type { ExplainSite } from '../api/types';
import { distance } from '../ui/format';
import type { TabProps } from './HeadPanel';
import { age, clock, figure, Meter, Part } from './parts';

const nameOfSite = (site: ExplainSite) => `${site.name || site.use}${site.district ? ` in ${site.district}` : ''}`;

/** What each action was worth to a civilian, and the goals that tell them apart. */
export function Choice({ head, ask }: TabProps) {
  const { choice, trip, weights, horizon, has_body } = head.civilian!;
  const actions = choice!.actions ?? [];
  const open = actions.filter((action) => action.value !== null);
  const [best, next] = open;
  const values = open.map((action) => action.value!);
  // Values share a large common part, so the bars start just under the least.
  const floor = Math.min(...values) - 0.1 * (Math.max(...values) - Math.min(...values) || 1);
  const gains = (next?.by_goal ?? []).map(({ name, value }, i) => ({ name, value: best!.by_goal![i]!.value - value }));
  const widest = Math.max(1e-6, ...gains.map(({ value }) => Math.abs(value)));
  const heaviest = Math.max(1e-6, ...(weights ?? []).map(({ value }) => Math.abs(value)));
  return (
    <>
      <p>
        {has_body && 'He is near danger, so his demons decide what he does.'}
        {trip && (trip.arrived ? `At ${trip.to ? nameOfSite(trip.to) : 'a halt'} since ${clock(trip.arrives_seconds)}.` : `Walking ${distance(trip.metres)}${trip.to ? ` to ${nameOfSite(trip.to)}` : ''}, until ${clock(trip.arrives_seconds)}.`)}
      </p>
      <Part title="Action values" note={`at ${clock(choice!.seconds)}, ${horizon} ahead`}>
        {open.map(({ name, value }) => (
          <Meter
            key={name}
            name={<span class={name === choice!.action ? 'won' : ''}>{name}</span>}
            value={value! - floor}
            most={Math.max(...values) - floor}
            text={value!.toFixed(2)}
            look={name === choice!.action ? 'solid' : 'hollow'}
            onAsk={() => ask(name)}
          />
        ))}
        <p class="small faint">
          Bars start near the least value.
          {open.length < actions.length && ` He has no place to: ${actions.flatMap((action) => (action.open ? [] : action.name)).join(', ')}.`}
        </p>
      </Part>
      {next && (
        <Part title={`${best!.name} over ${next.name}`} note="gain by goal">
          {gains.map(({ name, value }) => (
            <Meter key={name} name={name} value={value} least={-widest} most={widest} marks={[0]} look={value < 0 ? 'hatched' : 'solid'} />
          ))}
        </Part>
      )}
      <Part title="What he cares about">
        {weights?.map(({ name, value }) => <Meter key={name} name={name} value={value} least={-heaviest} most={heaviest} marks={[0]} />)}
      </Part>
      <details class="small">
        <summary>What he chose from</summary>
        {choice!.inputs?.map(({ name, value, meaning }) => (
          <p key={name}>
            <b>{name}</b> {figure(value)} <span class="faint">{meaning}</span>
          </p>
        ))}
      </details>
    </>
  );
}

/** What a civilian has heard, beside the truth, and how he feels about each side. */
export function News({ head }: TabProps) {
  const { choice, home, work } = head.civilian!;
  const { beliefs, attitudes, seconds } = choice!;
  return (
    <>
      <Part title="His news" note={`as he held it at ${clock(seconds)}`}>
        {!beliefs?.length && <p class="faint">He has none.</p>}
        {beliefs?.map((news) => (
          <div class="news">
            <p>
              <b>
                {news.kind}
                {news.side && ` (${news.side})`}
              </b>{' '}
              <span class="small faint">
                {distance(news.metres)} {news.direction}; he {news.source} {age(news.age_seconds + head.seconds - seconds)}
              </span>
            </p>
            <Meter name="believed risk" value={news.risk} look="hollow" />
            <Meter name="true risk" value={news.true_risk} />
          </div>
        ))}
      </Part>
      {!!attitudes?.length && (
        <Part title="Attitudes" note="from against to for">
          {attitudes.map(({ name, value }) => (
            <Meter key={name} name={name} value={value} least={-1} marks={[0]} look={value < 0 ? 'hatched' : 'solid'} />
          ))}
        </Part>
      )}
      <Part title="His places">
        {Object.entries({ Home: home, Work: work }).map(
          ([name, site]) =>
            site && (
              <p key={name}>
                <b>{name}:</b> {nameOfSite(site)}, {site.metres < 1 ? 'here' : `${distance(site.metres)} ${site.direction}`}
              </p>
            ),
        )}
      </Part>
    </>
  );
}
