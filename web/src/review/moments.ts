import { signal } from '@preact/signals';
import type { ReviewTimeline, ReviewTold } from '../api/types';
import { lookAt } from '../map/camera';
import { seek } from '../shell/run';
import { selected } from '../shell/state';

/** The key moments of the stretch that the timeline shows. */
export const timeline = signal<ReviewTimeline | undefined>(undefined);

/** The moment or event that was last gone to, which the map marks. */
export const visited = signal<ReviewTold | undefined>(undefined);

/** Goes to when and where something happened. If a head is open, it becomes that of whoever did it. */
export function visit(told: ReviewTold) {
  seek(told.step);
  visited.value = told;
  if (told.who >= 0 && selected.peek() !== null) selected.value = told.who;
  if (told.at) lookAt(told.at);
}
