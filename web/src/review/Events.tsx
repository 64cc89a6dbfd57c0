import { useRef, useState } from 'preact/hooks';
import { useKeys } from '../shell/keys';
import { shownStep } from '../shell/run';
import { Button } from '../ui';
import { count } from '../ui/format';
import { useAnswer } from './answer';
import { ToldList } from './ToldList';
import { Waiting } from './Waiting';

const limit = 50;

const kindsOf: Record<string, string[] | undefined> = {
  'All events': undefined,
  Casualties: ['hit', 'struck', 'surrender', 'capture'],
  Fire: ['shot', 'call for fire', 'impact', 'smoke', 'throw', 'blast', 'weapon'],
  'Orders and missions': ['command', 'tasked', 'mission', 'order', 'assigned', 'plan', 'abandon'],
  Decisions: ['verdict', 'course', 'rejected', 'succeeded', 'mode'],
  Reports: ['report', 'sitrep', 'call', 'tip'],
  Buildings: ['door', 'enter', 'cleared', 'position', 'retreat'],
  Town: ['hazard', 'repair', 'rumour', 'change', 'unaffordable', 'tip', 'crowd'],
};

/** Every event, a page at a time. The page follows the playhead until another is turned to. */
export function Events() {
  const [text, setText] = useState('');
  const [group, setGroup] = useState('All events');
  const [offset, setOffset] = useState<number>();
  const search = useRef<HTMLInputElement>(null);
  useKeys('Events', [{ keys: ['/'], does: 'Search the events', run: () => search.current?.focus() }]);
  const place = offset === undefined ? { step: shownStep.value } : { offset };
  const { value: page, error } = useAnswer('events', { text, kinds: kindsOf[group], limit, ...place }, { grows: true });
  const events = page?.events ?? [];
  return (
    <div class="review-tab">
      <div class="stack padded">
        <input
          ref={search}
          type="search"
          aria-label="Search the events"
          placeholder="Search: a name, a word, -word"
          maxLength={120}
          value={text}
          onInput={(event) => (setText(event.currentTarget.value), setOffset(undefined))}
        />
        <select aria-label="Kind of event" value={group} onChange={(event) => (setGroup(event.currentTarget.value), setOffset(undefined))}>
          {Object.keys(kindsOf).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
      {page ? <ToldList label="Events" items={events} /> : <Waiting error={error} />}
      {page && (
        <footer class="row small">
          <span class="grow faint" role="status">
            {page.total ? `${count(page.offset + 1)}–${count(page.offset + events.length)} of ${count(page.total)}` : 'No event matches.'}
          </span>
          {offset !== undefined && <Button label="Now" kind="quiet" onClick={() => setOffset(undefined)} />}
          <Button label="Earlier events" icon="back" bare kind="quiet" disabled={page.offset === 0} onClick={() => setOffset(Math.max(page.offset - limit, 0))} />
          <Button label="Later events" icon="step" bare kind="quiet" disabled={page.offset + limit >= page.total} onClick={() => setOffset(page.offset + limit)} />
        </footer>
      )}
    </div>
  );
}
