import { computed } from '@preact/signals';
import type { Camera } from '../map/geometry';
import { asText, asWhole, hashed, navigate } from './hash';

/** The id of the open run or recording. */
export const run = hashed<string | null>('run', null, asText);

/** The run's recording, by which it is found again when the server has been restarted and the id means nothing. */
export const tape = hashed<string | null>('tape', null, asText);

/** The scenario that is being edited. */
export const editing = hashed<string | null>('edit', null, asText);

export const page = computed(() => (run.value !== null ? 'run' : editing.value !== null ? 'edit' : 'start'));

/** The step asked for. Null is a live run's present, or a recording's end. */
export const step = hashed<number | null>('step', null, (text) => (text.startsWith('-') ? undefined : asWhole(text)));

/** The chosen person, by his index in the roster. Civilians follow the soldiers. */
export const selected = hashed<number | null>('who', null, (text) => (text.startsWith('-') ? undefined : asWhole(text)));

/** The level of the floor shown in buildings. The ground floor is 0. */
export const floor = hashed('floor', 0, asWhole);

/** The people or unit whom this tab plays as a trainee. While it is set, nothing may show the truth. */
export const playing = hashed<string[] | null>('as', null, parseNames, (names) => JSON.stringify(names));

/** Whether the camera keeps to the chosen person. */
export const following = hashed('follow', false, (text) => text === 'true');

/** It is null until a map has been fitted to the screen. Move it with map/camera.ts. */
export const camera = hashed<Camera | null>('at', null, parseCamera, ({ x, y, scale }) => `${x.toFixed(1)},${y.toFixed(1)},${scale.toPrecision(4)}`);

function parseCamera(text: string): Camera | undefined {
  const [x = NaN, y = NaN, scale = NaN] = text.split(',').map(Number);
  return Math.abs(x) < 1e7 && Math.abs(y) < 1e7 && scale > 0 ? { x, y, scale } : undefined;
}

function parseNames(text: string): string[] | undefined {
  try {
    const names: unknown = JSON.parse(text);
    return Array.isArray(names) && names.length > 0 ? names.map(String) : undefined;
  } catch {
    return undefined;
  }
}

interface Destination {
  run?: string;
  edit?: string;
  step?: number;
  /** Keeps the camera and the floor, for another run or scenario on the same map. */
  samePlace?: boolean;
}

/** Goes to a run, to the editor, or with neither to the start page. */
export function go(to: Destination = {}) {
  navigate(() => {
    run.value = to.run ?? null;
    editing.value = to.edit ?? null;
    step.value = to.step ?? null;
    tape.value = selected.value = playing.value = null;
    following.value = false;
    if (to.samePlace) return;
    camera.value = null;
    floor.value = 0;
  });
}
