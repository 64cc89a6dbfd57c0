import type { ComponentType } from 'preact';

/** Tabs of the left-hand panel, after Units, by name. None is mounted while a trainee plays. */
export const reviewTabs: Record<string, ComponentType> = {};

/** Fills the strip under the map. It is never mounted while a trainee plays. */
export function Timeline() {
  return null;
}
