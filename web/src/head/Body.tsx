import type { ExplainGauges } from '../api/types';
import type { TabProps } from './HeadPanel';
import { clock, Meter, Part } from './parts';

export function Gauges({ gauges }: { gauges: ExplainGauges }) {
  return (
    <Part title="Gauges" note={gauges.in_shock ? 'in shock' : gauges.state}>
      <Meter name="effectiveness" value={gauges.effectiveness} marks={[0.2, 0.5]} />
      <Meter name="morale" value={gauges.morale} />
      <Meter name="suppression" value={gauges.suppression} most={2} marks={[1]} look="hatched" note={gauges.suppression >= 1 && 'too much to move'} />
      <Meter name="shock" value={gauges.shock} look="hatched" />
    </Part>
  );
}

export function Body({ head: { body, decision, civilian, health, posture } }: TabProps) {
  const facts = {
    [posture]: health,
    ...(decision && !civilian && { 'rounds left': decision.rounds }),
    ...(body && { [body.resting ? 'resting' : `at ${(3.6 * body.speed).toFixed(1)} km/h`]: `${Math.round(body.power)} W`, 'litres drunk': body.water.toFixed(1) }),
  };
  return (
    <>
      <dl class="facts">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt class="small faint">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {decision?.gauges && <Gauges gauges={decision.gauges} />}
      {body && (
        <>
          <Part title="Heat" note={`read at ${clock(body.seconds)}`}>
            <Meter name="core" value={body.core} least={35} most={41} text={`${body.core.toFixed(1)}°`} />
            <Meter name="skin" value={body.skin} least={20} most={41} text={`${body.skin.toFixed(1)}°`} />
            <Meter name="stored, J/g" value={body.heat} least={-5} most={12} marks={[0]} text={(+body.heat.toFixed(1) || 0).toFixed(1)} />
          </Part>
          <Part title="Strain" note="from 0 to 1">
            {body.stresses?.map(({ name, value }) => <Meter key={name} name={name} value={value} look="hatched" />)}
          </Part>
        </>
      )}
    </>
  );
}
