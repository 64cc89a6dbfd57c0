import type { ReviewHead } from '../api/types';
import { between, boxAround, middleOf, type Point } from '../map/geometry';
import { distance } from '../ui/format';
import { isEnemy, pointed } from './ghosts';

const side = 170;

/** The people round him as he believes them to be, beside the truth, on one scale with north up. */
export function Pictures({ head }: { head: ReviewHead }) {
  const [contacts, unknown] = [head.decision!.beliefs.contacts ?? [], head.unknown ?? []];
  const box = boxAround([head.where, ...contacts.flatMap((c) => [c.at, c.true_at]), ...unknown.map(({ at }) => at)]);
  const [middle, scale] = [middleOf(box), (side - 34) / Math.max(box.east - box.west, box.north - box.south, 12)];
  const place = (p: Point) => ({ x: side / 2 + (p.x - middle.x) * scale, y: side / 2 - 4 - (p.y - middle.y) * scale });
  const bar = [1000, 500, 200, 100, 50, 20, 10, 5, 2].find((metres) => metres * scale < side / 3) ?? 1;
  const { x, y } = place(head.where);

  const picture = (truth: boolean) => (
    <figure>
      <figcaption>{truth ? 'The truth' : 'As he believes'}</figcaption>
      <svg viewBox={`0 0 ${side} ${side}`} role="img" aria-label={truth ? 'Where they really are' : 'Where he believes them to be'}>
        <g transform={`translate(${x} ${y}) rotate(${head.where.facing})`}>
          <path class="gaze" d="M0 0-22-34A40 40 0 0122-34z" />
        </g>
        {truth && contacts.map((c) => between(c.at, c.true_at) >= 2 && <path class="miss" d={`M${place(c.at).x} ${place(c.at).y}L${place(c.true_at).x} ${place(c.true_at).y}`} />)}
        {contacts.map((c) => (
          <Mark key={c.index} name={c.who} at={place(truth ? c.true_at : c.at)} kind={isEnemy(c) ? 'enemy' : c.relation === 'neutral' ? 'neutral' : 'friend'} health={truth ? c.true_health : c.health} ringed={c.index === pointed.value} />
        ))}
        {truth && unknown.map(({ who, name, at }) => <Mark key={who} name={name} at={place(at)} kind="unknown" />)}
        <path class="self" d="M0-8 6 6 0 3-6 6z" transform={`translate(${x} ${y}) rotate(${head.where.facing})`} />
        <path class="rule" d={`M6 ${side - 9}v3h${bar * scale}v-3`} />
        <text x={10 + bar * scale} y={side - 5}>
          {distance(bar)}
        </text>
      </svg>
    </figure>
  );

  return (
    <div class="pictures">
      {picture(false)}
      {picture(true)}
      <p class="row wrap small faint">
        {(['friend', 'enemy', 'neutral', 'unknown', 'dead'] as const).map((kind) => (
          <span key={kind}>
            <svg viewBox="-8 -8 16 16" aria-hidden="true">
              <Mark at={{ x: 0, y: 0 }} kind={kind === 'dead' ? 'neutral' : kind} health={kind} />
            </svg>{' '}
            {kind === 'unknown' ? 'unknown to him' : kind}
          </span>
        ))}
      </p>
    </div>
  );
}

const shapes = { friend: 'M0-3.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7', neutral: 'M-3-3H3V3H-3z', enemy: 'M0-5.5 5.5 0 0 5.5-5.5 0z', unknown: 'M0-7 7 0 0 7-7 0z' };

function Mark({ name, at, kind, health, ringed }: { name?: string; at: Point; kind: keyof typeof shapes; health?: string; ringed?: boolean }) {
  const down = health === 'dead' || health === 'surrendered';
  return (
    <g class={`mark-${kind}`} transform={`translate(${at.x} ${at.y})`}>
      {name && <title>{name}</title>}
      {ringed && <circle class="rule" r="10" />}
      <path class={down ? 'down' : ''} d={down ? 'M-3.5-3.5 3.5 3.5M3.5-3.5-3.5 3.5' : shapes[kind]} />
      {kind === 'unknown' && <text y="3.2">?</text>}
    </g>
  );
}
