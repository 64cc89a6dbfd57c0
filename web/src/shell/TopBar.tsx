import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { Help } from './Help';
import icon from './icon.svg';
import { go } from './state';

/** The bar at the top of every page. Its children come after the title. */
export function TopBar({ title, children }: { title?: string; children?: ComponentChildren }) {
  useEffect(() => void (document.title = title ? `${title} · Picket` : 'Picket'), [title]);
  return (
    <header class="top-bar row">
      <button type="button" class="brand row" title="Go to the start page" aria-label="Start page" onClick={() => go()}>
        <img src={icon} alt="" />
        <span>Picket</span>
      </button>
      <h1 class="grow clip">{title}</h1>
      {children}
      <Help />
    </header>
  );
}
