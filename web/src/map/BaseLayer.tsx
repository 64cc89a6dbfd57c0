import { effect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Map as MapData } from '../api/types';
import { camera } from '../shell/state';
import type { Commission } from './base/worker';
import { lens } from './camera';
import { Lens } from './geometry';

/** The picture reaches this many pixels past the screen on each side, so that a small pan needs no new one. */
const margin = 160;

function covers(picture: Lens, view: Lens): boolean {
  const [a, b, spare] = [picture.box, view.box, margin / 4 / view.scale];
  return picture.scale === view.scale && a.west < b.west - spare && a.east > b.east + spare && a.south < b.south - spare && a.north > b.north + spare;
}

/** Keeps a canvas showing the base map. Its last picture is moved and stretched until the worker has drawn the next. */
function keepDrawn(canvas: HTMLCanvasElement) {
  const worker = new Worker('worker.js', { type: 'module' });
  const screen = canvas.getContext('bitmaprenderer')!;
  let shown: Lens | undefined, ordered: Lens | undefined, unsent: MapData | undefined;

  function update() {
    const view = lens.peek();
    if (shown) {
      const [left, top] = [view.x(shown.box.west), view.y(shown.box.north)];
      const stretch = view.scale / shown.scale;
      canvas.style.transform = stretch === 1 ? `translate(${Math.round(left)}px, ${Math.round(top)}px)` : `translate(${left}px, ${top}px) scale(${stretch})`;
    }
    const fresh = shown && !unsent && covers(shown, view);
    canvas.dataset.drawn = String(Boolean(fresh && !ordered));
    if (ordered || fresh || !camera.peek() || !view.width || !(shown ?? unsent)) return;
    ordered = new Lens(view.camera, view.width + 2 * margin, view.height + 2 * margin);
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    worker.postMessage({ map: unsent, camera: view.camera, width: ordered.width, height: ordered.height, rem, ratio: devicePixelRatio } satisfies Commission);
    unsent = undefined;
  }

  worker.onmessage = ({ data: picture }: MessageEvent<ImageBitmap>) => {
    [shown, ordered] = [ordered, undefined];
    Object.assign(canvas, { width: picture.width, height: picture.height });
    Object.assign(canvas.style, { width: `${shown!.width}px`, height: `${shown!.height}px` });
    screen.transferFromImageBitmap(picture);
    update();
  };
  const forget = effect(() => (void lens.value, update()));
  return {
    show: (map: MapData) => ((unsent = map), update()),
    stop: () => (forget(), worker.terminate()),
  };
}

export function BaseLayer({ map }: { map: MapData | null }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<ReturnType<typeof keepDrawn>>(null);
  useLayoutEffect(() => (painter.current = keepDrawn(canvas.current!)).stop, []);
  useLayoutEffect(() => void (map && painter.current!.show(map)), [map]);
  return <canvas ref={canvas} class="map-base" />;
}
