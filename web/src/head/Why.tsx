import { useAnswer } from '../review/answer';
import { stepsPerSecond } from '../ui/format';
import type { TabProps } from './HeadPanel';
import { clock, Part } from './parts';

export function Why({ head, ask, option = '' }: TabProps & { option?: string }) {
  const { why, options = [], lately = [], events, decision, civilian } = head;
  const offered = options.some((kind) => kind.names?.includes(option));
  const question = offered ? { who: head.who, step: Math.round(head.seconds * stepsPerSecond), why_not: option } : null;
  const { value, error } = useAnswer('head', question, { subject: [head.who, option] });
  const decided = decision?.seconds ?? civilian?.choice?.seconds;
  return (
    <>
      {options.length > 0 && (
        <Part title="Why not…">
          <select aria-label="Why not" value={offered ? option : ''} onChange={(event) => ask(event.currentTarget.value)}>
            <option value="">Choose one of his options</option>
            {options.map(({ kind, names }) => (
              <optgroup key={kind} label={kind}>
                {names?.map((name) => <option key={name}>{name}</option>)}
              </optgroup>
            ))}
          </select>
          <div role="status">
            {error}
            {value?.why_not && (
              <div class="why-answer">
                <b>{value.why_not.chosen ? `He did choose “${option}”.` : `He did not choose “${option}”.`}</b>
                <ol>{value.why_not.reasons?.map((reason) => <li>{reason}</li>)}</ol>
              </div>
            )}
          </div>
        </Part>
      )}
      <Part title="Why" note={decided === undefined ? undefined : `decided at ${clock(decided)}`}>
        {why?.map((sentence) => <p>{sentence}</p>) ?? <p class="faint">{head.outside ? 'Only his own simulator knows.' : 'He has made no decision yet.'}</p>}
      </Part>
      {lately.length > 0 && (
        <Part title="Lately">
          {lately.map((sentence, i) => (
            <p class="head-event small">
              <time class="faint">{clock(events![i]!.seconds)}</time> <span>{sentence}</span>
            </p>
          ))}
        </Part>
      )}
    </>
  );
}
