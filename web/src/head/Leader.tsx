import { Badge } from '../ui';
import { Gauges } from './Body';
import type { TabProps } from './HeadPanel';
import { clock, figure, Meter, Part } from './parts';
import { Plane } from './Plane';

export function Leader({ head, ask }: TabProps) {
  const { appraisal, gauges } = head.decision!;
  const { verdict, course, since = 0, weighed, considered = 0, subordinates, rules, cues, commands } = appraisal!;
  return (
    <>
      <Part title="Decision plane" note={`he leads ${commands}`}>
        <p class="row wrap">
          <Badge tone={verdict === 'winning' ? 'good' : verdict === 'losing' ? 'bad' : 'plain'}>{verdict ?? 'no verdict yet'}</Badge>
          <Badge tone={course ? 'accent' : 'plain'}>{course ? `${course} since ${clock(since)}` : 'no course yet'}</Badge>
        </p>
        <Plane appraisal={appraisal!} />
      </Part>
      {gauges && <Gauges gauges={gauges} />}
      {!!weighed?.length && (
        <Part title="Thought through" note={`at ${clock(considered)}`}>
          {weighed.map(({ course, rejected, terms = [] }) => (
            <button key={course} type="button" class="weighed" onClick={() => ask(course)}>
              <b>{course}</b> <Badge tone={rejected ? 'bad' : 'good'}>{rejected ? 'rejected' : 'taken'}</Badge> {rejected}
              <span class="small faint">{terms.map(({ name, value }) => `${name} ${figure(value)}`).join(', ')}</span>
            </button>
          ))}
        </Part>
      )}
      {!!subordinates?.length && (
        <Part title="His elements" note="as last reported">
          {subordinates.map(({ leader, task, acknowledged, report }) => (
            <p key={leader} class="small">
              <b>{leader}</b> <Badge tone={acknowledged ? 'accent' : 'warn'}>{acknowledged ? task : `${task}, not acknowledged`}</Badge>{' '}
              {report ? `${report.strength} strong at ${clock(report.seconds)}, ${report.status}` : 'no report'}
            </p>
          ))}
        </Part>
      )}
      <Part title="Cues">
        {cues?.map(({ name, value }) => <Meter key={name} name={words(name)} value={value} most={Math.max(1, value)} text={figure(+value.toFixed(2))} />)}
      </Part>
      <Part title="Rules that fired">
        {rules?.slice(0, 8).map(({ name, value }) => (
          <p key={name} class="head-event small">
            <b>{value.toFixed(2)}</b> <span>{words(name)}</span>
          </p>
        ))}
      </Part>
    </>
  );
}

const words = (camelCase: string) => camelCase.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
