import { signal } from '@preact/signals';
import type { ReviewTimeline, ReviewTold } from '../api/types';
import { flyTo, lens } from '../map/camera';
import { seek } from '../shell/run';
import { following, selected } from '../shell/state';

/** The key moments of the stretch that the timeline shows. */
export const timeline = signal<ReviewTimeline | undefined>(undefined);

/** The moment or event that was last gone to, which the map marks. */
export const visited = signal<ReviewTold | undefined>(undefined);

/** Goes to when and where something happened. If a head is open, it becomes that of whoever did it. */
export function visit(told: ReviewTold) {
  seek(told.step);
  visited.value = told;
  if (told.who >= 0 && selected.peek() !== null) selected.value = told.who;
  if (!told.at) return;
  const [{ scale }, shows] = [lens.peek(), lens.peek().shows(told.at, -60)];
  const closeEnough = 1;
  if (shows && scale >= closeEnough) return;
  following.value = false;
  flyTo({ ...told.at, scale: Math.max(scale, 2 * closeEnough) });
}
