import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Map as MapData } from '../api/types';
import { useKeys } from '../shell/keys';
import { camera } from '../shell/state';
import { Button } from '../ui';
import { BaseLayer } from './BaseLayer';
import { fitting, flyTo, jumpTo, lens, panBy, steerWith, zoomBy } from './camera';
import type { Box } from './geometry';
import './map.css';
import { Margins } from './Margins';
import { paintOverlays } from './overlays';
import { activeTool, pointer, type Pointing, type Tool } from './tools';

/** Passes what the pointer does on an element to the active tool. */
function listen(surface: HTMLElement): () => void {
  let dragging: Tool | undefined;
  let dragged = false;
  const at = (event: MouseEvent): Pointing => {
    const { left, top } = surface.getBoundingClientRect();
    return { ...lens.peek().toMap({ x: event.clientX - left, y: event.clientY - top }), shift: event.shiftKey };
  };
  surface.onpointerdown = (event) => {
    const tool = activeTool();
    dragged = event.button === 0 && Boolean(tool?.grab?.(at(event)));
    dragging = dragged ? tool : undefined;
    if (dragged) surface.setPointerCapture(event.pointerId);
  };
  surface.onpointermove = (event) => {
    pointer.value = at(event);
    dragging?.drag?.(at(event));
  };
  surface.onpointerup = surface.onpointercancel = (event) => {
    dragging?.drop?.(at(event));
    dragging = undefined;
  };
  surface.onpointerleave = () => (pointer.value = null);
  surface.onclick = (event) => void (dragged || activeTool()?.click?.(at(event)));
  surface.ondblclick = (event) => void activeTool()?.doubleClick?.(at(event));
  surface.oncontextmenu = (event) => {
    const act = activeTool()?.rightClick;
    if (act) event.preventDefault();
    act?.(at(event));
  };
  return steerWith(surface, () => dragged);
}

/** The part of the map that takes the pointer. It is apart so that a moving camera renders little else. */
function Surface({ map }: { map: MapData | null }) {
  const surface = useRef<HTMLDivElement>(null);
  const ground = useRef<HTMLCanvasElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => listen(surface.current!), []);
  useLayoutEffect(() => paintOverlays(ground.current!, true), []);
  useLayoutEffect(() => paintOverlays(canvas.current!, false), []);
  const at = camera.value;
  return (
    <div ref={surface} class="map-surface" role="application" aria-label="Map" tabIndex={0} style={{ cursor: activeTool()?.cursor }} data-camera={at ? `${at.x},${at.y},${at.scale}` : undefined}>
      <BaseLayer map={map} />
      <canvas ref={ground} class="map-overlays" />
      <canvas ref={canvas} class="map-overlays" />
    </div>
  );
}

function Hint() {
  const hint = activeTool()?.hint;
  if (!hint) return null;
  return (
    <>
      <div class="map-crosshair" />
      <div class="map-hint" role="status">
        {hint}
      </div>
    </>
  );
}

interface Props {
  map: MapData | null;
  /** What matters on the map: the first picture and "Fit" show it. By default it is the whole map. */
  focus?: () => Box | undefined;
  /** More buttons, under those that zoom. */
  controls?: ComponentChildren;
  /** Overlays, tools, and anything that floats over the map. */
  children?: ComponentChildren;
}

const pans: Record<string, [number, number]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The map. It fills its parent, and there is one at a time. */
export function MapView({ map, focus, controls, children }: Props) {
  const whole = () => map && fitting(map.bounds, 10, 0.96);
  const fitted = () => {
    const box = focus?.();
    return box ? fitting(box) : whole();
  };
  return (
    <div class="map">
      <Surface map={map} />
      {map && <FirstFit fit={() => jumpTo(fitted()!)} />}
      <MapKeys fit={() => flyTo(fitted() ?? {})} whole={() => flyTo(whole() ?? {})} />
      {children}
      <Hint />
      <div class="map-controls">
        <div class="card">
          <Button label="Zoom in" icon="plus" bare kind="quiet" shortcut="+" onClick={() => zoomBy(2)} />
          <Button label="Zoom out" icon="minus" bare kind="quiet" shortcut="-" onClick={() => zoomBy(0.5)} />
          <Button label="Fit" icon="fit" bare kind="quiet" shortcut="0" onClick={() => flyTo(fitted() ?? {})} />
        </div>
        {controls}
      </div>
      {map && <Margins map={map} />}
    </div>
  );
}

function FirstFit({ fit }: { fit: () => void }) {
  const needed = camera.value === null && lens.value.width > 0;
  useLayoutEffect(() => void (needed && fit()), [needed]);
  return null;
}

function MapKeys({ fit, whole }: { fit: () => void; whole: () => void }) {
  const pan = (pixels: number) => (key: string) => {
    const [right, down] = pans[key.replace('Shift+', '')]!;
    panBy(right * pixels, down * pixels);
  };
  useKeys('Map', [
    { keys: Object.keys(pans), does: 'Pan', run: pan(80) },
    { keys: Object.keys(pans).map((key) => `Shift+${key}`), does: 'Pan a little', run: pan(8) },
    { keys: ['+', '=', '-'], does: 'Zoom in or out', run: (key) => zoomBy(key === '-' ? 0.5 : 2) },
    { keys: ['0', '9'], does: 'Fit the action, or the whole map', run: (key) => (key === '0' ? fit() : whole()) },
    { keys: ['Enter'], does: 'Point at the middle of the map', run: () => activeTool()?.click?.({ x: lens.peek().camera.x, y: lens.peek().camera.y, shift: false }) },
    { keys: ['Escape'], does: 'Cancel', run: () => activeTool()?.cancel?.() },
  ]);
  return null;
}
