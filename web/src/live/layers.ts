import { computed } from '@preact/signals';
import { asText, hashed } from '../shell/hash';

const oneOf = <T extends string>(name: string, choices: readonly [T, ...T[]]) => hashed<T>(name, choices[0], (text) => choices.find((choice) => choice === text));

export const crowdStyles = ['dots', 'density', 'hidden'] as const;
export const crowdStyle = oneOf('civilians', crowdStyles);

/** What the districts are shaded by: "risk", or "attitude:" and a side. */
export const shading = hashed('shade', '', asText);

export const optional = ['routes', 'fire', 'speech', 'names'] as const;
const hidden = hashed('hide', '', asText);

export const shows = (layer: (typeof optional)[number]) => !hidden.value.split(',').includes(layer);

export function toggle(layer: (typeof optional)[number]) {
  hidden.value = optional.filter((each) => shows(each) === (each === layer)).join();
}

export const wantedLayers = computed(() => [
  ...['soldiers', 'events', 'smoke', 'missions', 'doors', 'hazards'],
  ...{ dots: ['civilians'], density: ['density'], hidden: [] }[crowdStyle.value],
  ...(shading.value ? ['districts'] : []),
]);
