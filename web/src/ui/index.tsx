import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from './Icon';

export { Icon, type IconName };

interface ButtonProps {
  /** Its name. It is hidden, except from screen readers and in the tooltip, when `bare` is set. */
  label: string;
  icon?: IconName;
  bare?: boolean;
  kind?: 'primary' | 'quiet' | 'danger';
  pressed?: boolean;
  disabled?: boolean;
  submit?: boolean;
  /** The key that does the same, for the tooltip. */
  shortcut?: string;
  onClick?: () => unknown;
}

export function Button({ label, icon, bare, kind, pressed, disabled, submit, shortcut, onClick }: ButtonProps) {
  return (
    <button
      type={submit ? 'submit' : 'button'}
      class={`button ${kind ?? ''} ${bare ? 'bare' : ''}`}
      aria-label={label}
      aria-pressed={pressed}
      title={shortcut ? `${label} (${shortcut})` : bare ? label : undefined}
      disabled={disabled}
      onClick={() => onClick?.()}
    >
      {icon && <Icon name={icon} />}
      {!bare && <span>{label}</span>}
    </button>
  );
}

export type Tone = 'plain' | 'accent' | 'good' | 'warn' | 'bad';

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: ComponentChildren }) {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Tabs<Name extends string>(props: { label: string; names: readonly Name[]; chosen: Name; onChoose: (name: Name) => void }) {
  return (
    <div class="tabs" role="tablist" aria-label={props.label}>
      {props.names.map((name) => (
        <button key={name} type="button" role="tab" aria-selected={name === props.chosen} onClick={() => props.onChoose(name)}>
          {name}
        </button>
      ))}
    </div>
  );
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="dialog" aria-label={title} onClose={onClose}>
      <header class="row">
        <h2 class="grow">{title}</h2>
        <Button label="Close" icon="close" bare kind="quiet" onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
