import { signal, useSignal } from '@preact/signals';
import { between, type Point } from '../map/geometry';
import { cased, disc, filled, label, line, setFont } from '../map/marks';
import { useOverlay } from '../map/overlays';
import { pointer, useTool } from '../map/tools';
import { useKeys } from '../shell/keys';
import { Button } from '../ui';
import { distance } from '../ui/format';
import { pixels } from './ground';
import { rectangle } from './plane';
import { commitField } from './selection';

/** Something to be pointed at or drawn. */
export interface Sketch {
  /** Names the button that is pressed meanwhile. */
  id: string;
  form: 'point' | 'route' | 'line' | 'area' | 'circle';
  hint: string;
  /** A route is shown from here. */
  from?: Point;
  /** Moves a point to where it belongs, given the first one. */
  snap?: (at: Point, first?: Point) => Point;
  /** The angle of a rectangle between two corners. */
  grain?: (a: Point, b: Point) => number;
  /** It stays in hand for another. */
  repeats?: boolean;
  /** An area comes as its corners, and a circle as its centre and perhaps a point on its edge. */
  done: (points: Point[]) => unknown;
}

export const sketch = signal<Sketch | null>(null);

export function begin(next: Sketch | null) {
  commitField();
  sketch.value = next?.id === sketch.peek()?.id ? null : next;
}

const endings = {
  point: '',
  route: ' Click the last point again to finish.',
  line: ' Click the last point again to finish.',
  area: ' Drag a rectangle, or click each corner and the last one again.',
  circle: ' Click its middle, or drag out its radius.',
};

/** Takes the map's pointer for a sketch. */
export function Sketcher({ of }: { of: Sketch }) {
  const points = useSignal<Point[]>([]);
  const pressed = useSignal<Point | null>(null);
  // It stays in sight until the server has drawn it.
  const sent = useSignal<Point[] | null>(null);
  const { form } = of;
  const least = form === 'line' || form === 'area' ? 2 : 1;
  const snap = (at: Point) => of.snap?.(at, points.peek()[0] ?? pressed.peek() ?? undefined) ?? at;
  const shaped = (all: Point[]) => (form === 'area' && all.length === 2 ? rectangle(all[0]!, all[1]!, of.grain?.(all[0]!, all[1]!)) : all);

  async function finish(all = points.peek()) {
    if (all.length < least || sent.peek()) return;
    sent.value = shaped(all);
    points.value = [];
    await of.done(shaped(all));
    sent.value = null;
    if (!of.repeats && sketch.peek() === of) sketch.value = null;
  }

  function click(raw: Point) {
    const [all, at] = [points.peek(), snap(raw)];
    const isOn = (p?: Point) => p && Math.min(between(p, raw), between(p, at)) < pixels(6);
    if (sent.peek()) return;
    if (form === 'point' || form === 'circle') return finish([at]);
    if (isOn(all.at(-1))) return finish();
    if (all.length > 2 && isOn(all[0]) && form !== 'route') return finish(form === 'line' ? [...all, all[0]!] : all);
    points.value = [...all, at];
  }

  const cancel = () => (points.peek().length ? (points.value = []) : (sketch.value = null));
  useTool({
    hint: of.hint + endings[form],
    cursor: 'crosshair',
    click,
    cancel,
    rightClick: () => (points.peek().length < least ? cancel() : finish()),
    grab: (at) => (form === 'area' || form === 'circle') && !points.peek().length && Boolean((pressed.value = at)),
    drop: (at) => {
      const from = pressed.peek()!;
      const ends = [of.snap?.(from, at) ?? from, snap(at)];
      pressed.value = null;
      return between(from, at) < pixels(6) ? click(at) : finish(ends);
    },
  });
  useKeys('Drawing', [{ keys: ['Backspace'], does: 'Take back the last point', run: () => (points.value = points.value.slice(0, -1)) }]);

  useOverlay((brush) => {
    const { g, lens, rem } = brush;
    const tip = pointer.value && snap(pointer.value);
    const start = pressed.value && (of.snap?.(pressed.value, tip ?? undefined) ?? pressed.value);
    const laid = [...(start ? [start] : points.value), ...(tip ? [tip] : [])];
    const shown = (sent.value ?? shaped(laid)).map(lens.toScreen);
    if (!shown[0]) return;
    if (form === 'circle') disc(g, shown[0], between(shown[0], shown.at(-1)!));
    else line(g, ...(of.from ? [lens.toScreen(of.from)] : []), ...shown);
    if (form === 'area' || form === 'circle') {
      g.closePath();
      g.fillStyle = 'rgb(11 92 173 / 14%)';
      g.fill();
    }
    cased(g, '#0b5cad', 2.5, sent.value ? [] : [7, 6]);
    for (const p of shown) {
      disc(g, p, 0.28 * rem);
      filled(g, '#fff', '#0b5cad', 2);
    }
    if (sent.value || laid.length < 2) return;
    const sides = form === 'area' && laid.length === 2 ? shaped(laid).slice(0, 3) : laid.slice(-2);
    const end = lens.toScreen(laid.at(-1)!);
    setFont(brush);
    label(g, sides.slice(1).map((p, i) => distance(between(p, sides[i]!))).join(' × '), { x: end.x, y: end.y - 1.2 * rem });
  });

  return (
    <>
      {points.value.length >= least && <Button label="Finish" icon="check" kind="primary" onClick={() => finish()} />}
      <Button label={of.repeats && !points.value.length ? 'Done' : 'Cancel'} shortcut="Esc" onClick={() => (sketch.value = null)} />
    </>
  );
}
