import type { ComponentChildren } from 'preact';
import { percent } from '../review/axis';
import { elapsed, stepsPerSecond } from '../ui/format';

export const clock = (seconds: number) => elapsed(Math.round(seconds * stepsPerSecond));

export const age = (seconds: number) => (seconds < 1 ? 'now' : seconds < 90 ? `${Math.round(seconds)} s ago` : `${Math.round(seconds / 60)} min ago`);

/** Three digits, without rounding a whole part. */
export const figure = (x: number) => String(Math.abs(x) >= 100 ? Math.round(x) : +x.toPrecision(3));

export function Part({ title, note, children }: { title: string; note?: string; children: ComponentChildren }) {
  return (
    <section class="head-part" aria-label={title}>
      <header class="row">
        <h3 class="grow">{title}</h3>
        {note && <span class="small faint">{note}</span>}
      </header>
      {children}
    </section>
  );
}

interface MeterProps {
  name: ComponentChildren;
  value: number;
  /** The ends of the scale. The bar starts at 0 if that is on it. */
  least?: number;
  most?: number;
  text?: string;
  /** A solid bar is what won or acted, a hollow one what lost, and a hatched one what harms. */
  look?: 'solid' | 'hollow' | 'hatched';
  /** Values that mean something, which get a tick. */
  marks?: number[];
  note?: ComponentChildren;
  /** Makes it a button, which asks why it was or was not chosen. */
  onAsk?: () => void;
}

export function Meter({ name, value, least = 0, most = 1, text = value.toFixed(2), look = 'solid', marks = [], note, onAsk }: MeterProps) {
  const share = (x: number) => Math.min(Math.max((x - least) / (most - least || 1), 0), 1);
  const [from, to] = [Math.min(share(0), share(value)), Math.max(share(0), share(value))];
  const content = (
    <>
      <span class="meter-name">{name}</span>
      <span class="meter-scale">
        {to > from && <i class={look} style={{ left: percent(from), width: percent(to - from) }} />}
        {marks.map((mark) => (
          <b key={mark} style={{ left: percent(share(mark)) }} />
        ))}
      </span>
      <span class="meter-text">{text}</span>
      {note && <span class="meter-note">{note}</span>}
    </>
  );
  return onAsk ? (
    <button type="button" class="meter" title="Ask why, or why not" onClick={onAsk}>
      {content}
    </button>
  ) : (
    <div class="meter">{content}</div>
  );
}
