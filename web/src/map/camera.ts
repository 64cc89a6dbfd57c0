import { computed, effect, signal } from '@preact/signals';
import { select } from 'd3-selection';
import 'd3-transition';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { camera, following } from '../shell/state';
import { Lens, middleOf, type Box, type Camera, type Point } from './geometry';

const [farthest, nearest] = [0.005, 120];
const flightMs = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 350;

/** The size of the map on the screen. It is 0 until there is one. */
export const size = signal({ width: 0, height: 0 });

export const lens = computed(() => new Lens(camera.value ?? { x: 0, y: 0, scale: 1 }, size.value.width, size.value.height));

const gestures = zoom<HTMLElement, unknown>().scaleExtent([farthest, nearest]).clickDistance(4);
let surface: HTMLElement | undefined;

function transformOf({ x, y, scale }: Camera) {
  const { width, height } = size.peek();
  return zoomIdentity.translate(width / 2 - x * scale, height / 2 + y * scale).scale(scale);
}

/** Lets the wheel, drags and pinches on an element move the camera, except for presses that a tool has claimed. */
export function steerWith(element: HTMLElement, claimed: () => boolean): () => void {
  surface = element;
  let steered: Camera | undefined;
  gestures.filter((event: MouseEvent) => event.type === 'wheel' || (!event.button && !claimed()));
  gestures.on('zoom', ({ transform: t, sourceEvent }: Omit<D3ZoomEvent<HTMLElement, unknown>, 'sourceEvent'> & { sourceEvent?: Event }) => {
    const { width, height } = size.peek();
    if (sourceEvent?.type.endsWith('move')) following.value = false;
    camera.value = steered = { x: (width / 2 - t.x) / t.k, y: (t.y - height / 2) / t.k, scale: t.k };
  });
  select(element).call(gestures).on('dblclick.zoom', null);

  const measure = () => {
    size.value = { width: element.clientWidth, height: element.clientHeight };
    const kept = camera.peek();
    if (kept) jumpTo(kept);
  };
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  measure();
  // A link or the Back button sets the camera directly, and the next gesture must start from there.
  const forget = effect(() => void (camera.value && camera.value !== steered && jumpTo(camera.value)));
  return () => {
    forget();
    observer.disconnect();
    select(element).interrupt();
    if (surface === element) surface = undefined;
  };
}

const changed = (change: Partial<Camera>) => {
  const to = { ...lens.peek().camera, ...change };
  return { ...to, scale: Math.min(nearest, Math.max(farthest, to.scale)) };
};

export function jumpTo(change: Partial<Camera>) {
  if (surface) gestures.transform(select(surface), transformOf(changed(change)));
  else camera.value = changed(change);
}

export function flyTo(change: Partial<Camera>) {
  following.value = false;
  if (surface) gestures.transform(select(surface).transition().duration(flightMs), transformOf(changed(change)));
}

/** The camera that shows all of a box, and at least so many metres. */
export function fitting(box: Box, least = 60, fill = 0.72): Camera {
  const { width, height } = size.peek();
  const scale = fill * Math.min(width / Math.max(box.east - box.west, least), height / Math.max(box.north - box.south, least));
  return { ...middleOf(box), scale };
}

/** Following someone would cut a flight short, so then it jumps. */
export const zoomBy = (factor: number) => (following.peek() ? jumpTo : flyTo)({ scale: lens.peek().scale * factor });

export function panBy(right: number, down: number) {
  const { x, y, scale } = lens.peek().camera;
  following.value = false;
  jumpTo({ x: x + right / scale, y: y - down / scale });
}

/** Brings a place into the picture, and close enough to tell people apart, unless it is so already. */
export function lookAt(at: Point) {
  const [view, closeEnough] = [lens.peek(), 1];
  if (view.shows(at, -60) && view.scale >= closeEnough) return;
  following.value = false;
  flyTo({ ...at, scale: Math.max(view.scale, 2 * closeEnough) });
}
