import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { DraftSpot } from '../api/types';
import type { Point } from '../map/geometry';
import { Button, Icon } from '../ui';
import { capital } from '../ui/format';
import { clear, draft, edit, field, isWithin, listAt, remarks, set, type Remark } from './draft';
import { oneOrAll } from './sketches';
import { begin, sketch } from './Sketcher';

export function Remarks({ list, id }: { list: Remark[]; id?: string }) {
  if (!list.length) return null;
  return (
    <div id={id} class="remarks">
      {list.map(({ fault, message }) => (
        <p key={message} class={`remark ${fault ? 'fault' : ''}`}>
          <Icon name={fault ? 'warning' : 'help'} />
          <span>{capital(message)}</span>
        </p>
      ))}
    </div>
  );
}

export const remarksAt = (path: string, exactly = false) => remarks.value.filter((remark) => (exactly ? remark.path === path : isWithin(remark.path, path)));

interface Bound {
  label: string;
  path: string;
  /** What counts when the file says nothing. */
  usual?: string | number;
  wide?: boolean;
  /** In place of writing the value at the path. */
  write?: (value: string) => unknown;
  /** In place of the value at the path. */
  value?: string;
}

type Described = { id: string; 'aria-invalid': boolean; 'aria-describedby'?: string };

/** A control with its name above it, and its faults below. */
function Labelled({ label, path, wide, children }: Bound & { children: (described: Described) => ComponentChildren }) {
  const [id, list] = [useId(), remarksAt(path)];
  return (
    <div class={`field ${wide || list.length ? 'wide' : ''}`} data-path={path}>
      <label for={id}>{label}</label>
      {children({ id, 'aria-invalid': list.some((remark) => remark.fault), 'aria-describedby': list.length ? `${id}-remarks` : undefined })}
      <Remarks id={`${id}-remarks`} list={list} />
    </div>
  );
}

const writer = ({ path, write }: Bound) => write ?? ((value: string) => edit(...(value === '' ? clear(path) : [set(path, value)])));

/** Keeps a control showing the draft's value, but leaves alone what is being typed. */
export function useValue<T extends HTMLInputElement | HTMLTextAreaElement>(value: string) {
  const control = useRef<T>(null);
  useLayoutEffect(() => void (control.current!.value = value), [value]);
  useLayoutEffect(() => void (document.activeElement !== control.current && (control.current!.value = value)), [draft.value]);
  return control;
}

/** Text, or with `number` a number in which a decimal comma counts as a point. */
export function Text(props: Bound & { number?: boolean; suggestions?: string[] }) {
  const { path, usual, number, suggestions } = props;
  const [input, list] = [useValue<HTMLInputElement>(props.value ?? field(path) ?? ''), useId()];
  const typed = (text: string) => (number ? text.trim().replace(/^(-?\d+),(\d{1,2})$/, '$1.$2') : text.trim());
  return (
    <Labelled {...props}>
      {(described) => (
        <>
          <input {...described} ref={input} placeholder={usual?.toString()} inputMode={number ? 'decimal' : undefined} list={suggestions && list} autocomplete="off" spellcheck={false} onChange={(event) => writer(props)(typed(event.currentTarget.value))} />
          {suggestions && (
            <datalist id={list}>
              {suggestions.map((word) => (
                <option key={word} value={word} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Labelled>
  );
}

export const Num = (props: Bound) => <Text {...props} number />;

/** One of some words. With no `usual`, it cannot be left out. */
export function Choice(props: Bound & { words: readonly string[] }) {
  const given = props.value ?? field(props.path) ?? '';
  const value = props.words.find((word) => word.toLowerCase() === given.toLowerCase()) ?? given;
  const words = props.words.includes(value) || (value === '' && props.usual !== undefined) ? props.words : [value, ...props.words];
  return (
    <Labelled {...props}>
      {(described) => (
        <select {...described} value={value} class={value ? '' : 'usual'} onChange={(event) => writer(props)(event.currentTarget.value)}>
          {props.usual !== undefined && <option value="">({props.usual})</option>}
          {words.map((word) => (
            <option key={word} value={word}>
              {word}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function Check({ label, path, usual = false }: { label: string; path: string; usual?: boolean }) {
  const given = field(path);
  return (
    <div class="wide" data-path={path}>
      <label class="row">
        <input type="checkbox" checked={given === undefined ? usual : /^(true|yes|on|1)$/i.test(given)} onChange={(event) => void edit(set(path, event.currentTarget.checked))} />
        {label}
      </label>
      <Remarks list={remarksAt(path)} />
    </div>
  );
}

/** A list of words, to which any of some may be added. */
export function Words(props: Bound & { words: string[] }) {
  const { path, words, usual } = props;
  const list = listAt(path);
  const write = (next: string[]) => edit(...(next.length ? [set(path, oneOrAll(next))] : clear(path)));
  return (
    <Labelled {...props} wide>
      {(described) => (
        <div class="row wrap">
          {list.map((word, i) => (
            <button key={i} type="button" class="chip" aria-label={`Remove ${word}`} onClick={() => void write(list.filter((_, other) => other !== i))}>
              {word}
              <Icon name="close" />
            </button>
          ))}
          <select {...described} class="usual grow" value="" onChange={({ currentTarget: menu }) => (void write([...list, menu.value]), (menu.value = ''))}>
            <option value="">{list.length ? 'Add…' : `(${usual})`}</option>
            {words.map((word) => (
              <option key={word}>{word}</option>
            ))}
          </select>
        </div>
      )}
    </Labelled>
  );
}

export function wordsFor(spot: DraftSpot): string {
  const where = spot.name ?? (spot.lost ? 'Nowhere' : `${Math.abs(spot.x).toFixed(0)} m ${spot.x < 0 ? 'W' : 'E'}, ${Math.abs(spot.y).toFixed(0)} m ${spot.y < 0 ? 'S' : 'N'}`);
  return spot.level === undefined ? where : `${where}, indoors${spot.level ? ` on floor ${spot.level}` : ''}`;
}

/** A place, which is changed by pointing at the map. */
export function Pointed(props: Bound & { spot?: DraftSpot; place?: (p: Point) => unknown; put?: (p: Point) => unknown; onClear?: () => unknown }) {
  const { label, path, spot, place, put, onClear } = props;
  const [x, y] = [field(`${path}.x`), field(`${path}.y`)];
  const words = spot ? wordsFor(spot) : (field(path) ?? field(`${path}.name`) ?? (x && y ? wordsFor({ path, x: +x, y: +y }) : undefined));
  const done = ([at]: Point[]) => (put ? put(at!) : edit(set(path, place?.(at!))));
  return (
    <Labelled {...props} wide>
      {(described) => (
        <div class="row">
          <button {...described} type="button" class="button pointed grow" aria-pressed={sketch.value?.id === path} title="Point at the map to change it" onClick={(event) => (event.currentTarget.blur(), begin({ id: path, form: 'point', hint: `${label}: click the map.`, done }))}>
            <span class={`grow clip ${words ? '' : 'faint'}`}>{words ?? `(${props.usual ?? 'not given'})`}</span>
            <Icon name="follow" />
          </button>
          {words && onClear && <Button label={`Remove ${label.toLowerCase()}`} icon="close" bare kind="quiet" onClick={onClear} />}
        </div>
      )}
    </Labelled>
  );
}

/** Fields in two columns under a heading. One that is `folded` opens by itself for a fault in any of those paths. */
export function Section({ title, folded, children }: { title?: string; folded?: string[]; children: ComponentChildren }) {
  const body = <div class="fields">{children}</div>;
  if (!folded) {
    return (
      <section class="edit-section">
        {title && <h3>{title}</h3>}
        {body}
      </section>
    );
  }
  const details = (element: HTMLDetailsElement | null) => void (element && folded.some((path) => remarksAt(path).some((remark) => remark.fault)) && (element.open = true));
  return (
    <details class="edit-section" ref={details}>
      <summary>
        <h3>{title}</h3>
      </summary>
      {body}
    </details>
  );
}
