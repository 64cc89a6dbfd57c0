import { useState } from 'preact/hooks';
import type { ReviewKnower, ReviewKnowledge } from '../api/types';
import { flyTo, fitting } from '../map/camera';
import { boxAround } from '../map/geometry';
import { roster, seek, shownStep } from '../shell/run';
import { selected } from '../shell/state';
import { Field } from '../ui';
import { count, distance, elapsed } from '../ui/format';
import { useAnswer } from './answer';
import { percent, shareOf, type Stretch } from './axis';
import { SourceSign, sourceSigns } from './Glyph';
import { Waiting } from './Waiting';

/** When each person first knew of a unit or one of its members, how, and how wrong he was. */
export function WhoKnew() {
  const [of, setOf] = useState<string>();
  const { value, error } = useAnswer('who_knew', { of }, { grows: true });
  if (!value) return <Waiting error={error} />;
  const { knowledge, known } = value;
  if (!knowledge) return <p class="padded faint">Nobody has known of an enemy yet.</p>;
  const people = roster.value?.people ?? [];
  const unit = people.find((person) => person.name === knowledge.of)?.unit ?? knowledge.of;
  return (
    <div class="review-tab">
      <div class="stack padded">
        <Field label="Who knew of">
          <select value={of ?? knowledge.of} onChange={(event) => setOf(event.currentTarget.value)}>
            <optgroup label="Units">
              {known.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </optgroup>
            <optgroup label={`Members of ${unit}`}>{people.map((person) => person.unit === unit && <option key={person.name}>{person.name}</option>)}</optgroup>
          </select>
        </Field>
        <p class="row wrap small faint knew-key">
          {Object.keys(sourceSigns).map((source) => (
            <span key={source}>
              <SourceSign source={source} /> {source}
            </span>
          ))}
          <span>
            <i class="knew-fired" /> {knowledge.opened_fire === undefined ? 'it never fired' : `its first shot, ${elapsed(knowledge.opened_fire)}`}
          </span>
        </p>
      </div>
      <Lanes knowledge={knowledge} />
    </div>
  );
}

function Lanes({ knowledge: { people = [], opened_fire, unaware, from, to } }: { knowledge: ReviewKnowledge }) {
  const stretch = { from, to };
  const knew = people.filter((person) => person.learned && person.learned[0]!.step <= shownStep.value).length;
  if (people.length === 0) return <p class="padded faint">No enemy ever knew of him.</p>;
  return (
    <>
      <p class="knew-axis row small faint">
        <span class="grow">{elapsed(stretch.from)}</span>
        <span>{elapsed(stretch.to)}</span>
      </p>
      <ol class="knew scrolls" aria-label="Who knew" style={{ '--now': percent(shareOf(stretch, shownStep.value)) }}>
        {people.map((person) => (
          <Lane key={person.who} person={person} stretch={stretch} fired={opened_fire} />
        ))}
      </ol>
      <footer class="small faint">
        At {elapsed(shownStep.value)}, {count(knew)} of {count(people.length + unaware)} knew.
      </footer>
    </>
  );
}

function Lane({ person: { who, name, learned = [], hit }, stretch, fired }: { person: ReviewKnower; stretch: Stretch; fired?: number }) {
  const [first] = learned;
  const left = (step: number) => ({ left: percent(shareOf(stretch, step)) });
  function open() {
    selected.value = who;
    if (!first) return;
    seek(first.step);
    flyTo(fitting(boxAround([first.at, first.true_at, first.from])));
  }
  return (
    <li>
      <button type="button" aria-current={selected.value === who} onClick={open}>
        <span class="row">
          <b class="clip grow">{name}</b>
          <span class="small">{first ? `${first.source} ${elapsed(first.step)}, ${distance(Math.round(first.error_metres))} out` : 'never knew'}</span>
        </span>
        {first && (
          <span class="knew-lane">
            <i class="knew-held" style={left(first.step)} />
            {fired !== undefined && <i class="knew-fired" style={left(fired)} />}
            {learned.filter(({ step }) => step <= stretch.to).map(({ source, step, of, error_metres }) => (
              <span key={source} style={left(step)} title={`${of} ${source} at ${elapsed(step)}, ${distance(error_metres)} out`}>
                <SourceSign source={source} />
              </span>
            ))}
          </span>
        )}
        {hit !== undefined && hit <= (first?.step ?? hit) && <span class="small knew-hit">Hit at {elapsed(hit)}, before he knew</span>}
      </button>
    </li>
  );
}
