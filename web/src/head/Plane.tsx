import type { ExplainAppraisal, TracePoint } from '../api/types';

const side = 240;

/** Fire superiority runs across and the risk of moving up. He decides once his awareness leaves the circle. */
export function Plane({ appraisal: a }: { appraisal: ExplainAppraisal }) {
  const place = (p: TracePoint) => `${side * p.fire_superiority} ${side * (1 - p.manoeuvre_risk)}`;
  const [half, split] = [side / 2, side * (1 - a.tolerance)];
  const quadrants = [
    { name: 'defend', x: 0, y: 0, height: split },
    { name: 'support by fire', x: half, y: 0, height: split },
    { name: 'break contact', x: 0, y: split, height: side - split },
    { name: 'assault', x: half, y: split, height: side - split },
  ];
  const signs = { comprehension: 'M-4-4H4V4H-4z', projection: 'M-3.5-3.5h7v7h-7z', awareness: 'M0-7a7 7 0 100 14A7 7 0 000-7' };
  return (
    <svg class="plane" viewBox={`-20 -9 ${side + 134} ${side + 29}`} role="img" aria-label={`His awareness is ${a.outside_circle ? 'outside' : 'inside'} the circle, in the quadrant ${a.quadrant}`}>
      {quadrants.map(({ name, x, y, height }) => (
        <rect key={name} class={name === a.quadrant && a.outside_circle ? 'called-for' : ''} x={x} y={y} width={half} height={height} />
      ))}
      <circle class="plane-circle" cx={half} cy={half} r={side * a.circle} />
      <path class="plane-tolerance" d={`M0 ${split}h${side + 6}`} />
      {quadrants.map(({ name, x }, i) => (
        <text key={name} class={name === a.course ? 'won' : ''} x={x + half / 2} y={i < 2 ? 14 : side - 7}>
          {name}
        </text>
      ))}
      <path class="plane-trail" d={`M${place(a.comprehension)}L${place(a.projection)}L${place(a.awareness)}`} />
      {(['awareness', 'comprehension', 'projection'] as const).map((name, i) => (
        <g key={name}>
          <path class={name} d={signs[name]} transform={`translate(${place(a[name])})`} />
          <path class={name} d={signs[name]} transform={`translate(${side + 18} ${side - 90 + 20 * i})`} />
          <text class="plane-key" x={side + 29} y={side - 86 + 20 * i}>
            {name}
          </text>
        </g>
      ))}
      <circle class="plane-circle" cx={side + 18} cy={side - 30} r="7" />
      <text class="plane-key" x={side + 29} y={side - 26}>
        undecided
      </text>
      <path class="plane-tolerance" d={`M${side + 11} ${side - 10}h14`} />
      <text class="plane-key" x={side + 29} y={side - 6}>
        tolerance
      </text>
      <text x={half} y={side + 15}>
        fire superiority →
      </text>
      <text transform={`translate(-7 ${half}) rotate(-90)`}>risk of moving →</text>
    </svg>
  );
}
