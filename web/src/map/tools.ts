import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from './geometry';

/** A place that was pointed at, in metres. */
export interface Pointing extends Point {
  shift: boolean;
}

/** What pointing at the map does. Enter clicks on the crosshair at its middle, so a tool also works from the keyboard. */
export interface Tool {
  /** Says what to do. It is shown over the map. */
  hint?: string;
  cursor?: string;
  click?: (at: Pointing) => unknown;
  doubleClick?: (at: Pointing) => unknown;
  rightClick?: (at: Pointing) => unknown;
  /** Returns true to take this press as a drag. The map then stays still, and `drag` and `drop` follow in place of `click`. */
  grab?: (at: Pointing) => boolean;
  drag?: (at: Pointing) => unknown;
  drop?: (at: Pointing) => unknown;
  /** Called on Escape. */
  cancel?: () => unknown;
}

/** Where the pointer is on the map, in metres. */
export const pointer = signal<Point | null>(null);

const tools = signal<{ current: Tool | null }[]>([]);

/** The tool that was taken up last. */
export const activeTool = () => tools.value.at(-1)?.current ?? undefined;

/** Gives the map a tool while the component is mounted and the tool is not null. */
export function useTool(tool: Tool | null) {
  const entry = useRef(tool);
  entry.current = tool;
  useLayoutEffect(() => {
    if (!tool) return;
    tools.value = [...tools.peek(), entry];
    return () => (tools.value = tools.peek().filter((other) => other !== entry));
  }, [!tool]);
  useLayoutEffect(() => void (tools.value = [...tools.peek()]), [tool?.hint, tool?.cursor]);
}
