import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ReviewTold } from '../api/types';
import { shownStep } from '../shell/run';
import { elapsed } from '../ui/format';
import { Glyph } from './Glyph';
import { visit, visited } from './moments';

/** Things that happened, each of which can be gone to. The list keeps the latest before the playhead in view. */
export function ToldList({ label, items }: { label: string; items: (ReviewTold & { theme?: string })[] }) {
  const list = useRef<HTMLOListElement>(null);
  const [now, chosen] = [shownStep.value, visited.value];
  const latest = items.findLast((item) => item.step <= now);
  const current = items.find((item) => item.step === latest?.step && item.step === chosen?.step && item.text === chosen.text) ?? latest;
  useLayoutEffect(() => list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }), [current?.step, current?.text]);
  return (
    <ol ref={list} class="told-list scrolls" aria-label={label}>
      {items.map((item) => (
        <li class={item.step > now ? 'later' : ''}>
          <button type="button" aria-current={item === current} onClick={() => visit(item)}>
            {item.theme && <Glyph theme={item.theme} />}
            <time>{elapsed(item.step)}</time>
            <span>{item.text}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
