import { effect, signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lens } from './camera';
import { Crowding } from './crowding';
import type { Lens } from './geometry';

/** What an overlay draws with. The context is in CSS pixels, and is restored afterwards. */
export interface Brush {
  g: CanvasRenderingContext2D;
  lens: Lens;
  /** The pixels in one rem. Size marks and text by it, so that they grow on a projector. */
  rem: number;
  /** The room that symbols and words have taken in this frame. */
  crowding: Crowding;
  /** Asks for another frame, for something that is still moving. */
  again: () => void;
}

export type Overlay = (brush: Brush) => void;

/** Overlays are drawn in this order. Those on the ground have a canvas of their own, which moving people leave alone. */
export const depth = { ground: 10, civilians: 20, routes: 30, people: 40, effects: 50, labels: 60, top: 70 };

const overlays = signal<{ depth: number; draw: { current: Overlay } }[]>([]);
const redraws = { ground: signal(0), above: signal(0) };
const redrawsOf = (ground: boolean) => (ground ? redraws.ground : redraws.above);

/** Draws on the map while the component is mounted: again whenever it gives another function or a signal that the drawing read changes. */
export function useOverlay(overlay: Overlay, at = depth.top) {
  const draw = useRef(overlay);
  draw.current = overlay;
  const count = redrawsOf(at <= depth.ground);
  useLayoutEffect(() => void (count.value = count.peek() + 1), [overlay]);
  useLayoutEffect(() => {
    const entry = { depth: at, draw };
    overlays.value = [...overlays.peek(), entry].sort((a, b) => a.depth - b.depth);
    return () => (overlays.value = overlays.peek().filter((other) => other !== entry));
  }, [at]);
}

/** Keeps a canvas painted with the overlays, at most once a frame and only after a change. */
export function paintOverlays(canvas: HTMLCanvasElement, ground: boolean): () => void {
  const g = canvas.getContext('2d')!;
  let [request, rem] = [0, 16];
  let forget = () => {};
  const again = () => void (request ||= requestAnimationFrame(frame));

  function paint() {
    const view = lens.value;
    const [width, height] = [Math.round(view.width * devicePixelRatio), Math.round(view.height * devicePixelRatio)];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    }
    g.reset();
    g.scale(devicePixelRatio, devicePixelRatio);
    g.lineJoin = g.lineCap = 'round';
    void redrawsOf(ground).value;
    const crowding = new Crowding(view);
    for (const overlay of overlays.value) {
      if (overlay.depth <= depth.ground !== ground) continue;
      g.save();
      overlay.draw.current({ g, lens: view, rem, crowding, again });
      g.restore();
    }
  }

  // An effect learns which signals this frame read. When one of them changes, it only asks for the next frame.
  function frame() {
    request = 0;
    forget();
    let painted = false;
    forget = effect(() => {
      if (painted) return again();
      painted = true;
      paint();
    });
  }

  again();
  return () => {
    cancelAnimationFrame(request);
    forget();
  };
}
