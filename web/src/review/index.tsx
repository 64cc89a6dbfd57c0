import type { ComponentType } from 'preact';
import { count } from '../ui/format';
import { Events } from './Events';
import { timeline } from './moments';
import './review.css';
import { ToldList } from './ToldList';
import { Waiting } from './Waiting';
import { WhoKnew } from './WhoKnew';

export { Timeline } from './Timeline';

function Moments() {
  if (!timeline.value) return <Waiting />;
  const { moments = [], found } = timeline.value;
  if (found === 0) return <p class="padded faint">Nothing of note has happened yet.</p>;
  return (
    <div class="review-tab">
      <ToldList label="Key moments" items={moments} />
      <footer class="small faint">
        {moments.length < found ? `${moments.length} of ${count(found)}. Zoom the timeline for more.` : `${found} in all.`}
      </footer>
    </div>
  );
}

/** Tabs of the left-hand panel, after Units, by name. None is mounted while a trainee plays. */
export const reviewTabs: Record<string, ComponentType> = { Moments, Events, Knew: WhoKnew };
