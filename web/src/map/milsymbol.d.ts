// vite.config.ts says which file this is.
declare module 'milsymbol/parts' {
  import type { Symbol } from 'milsymbol';

  export const ms: { Symbol: typeof Symbol; addIcons(icons: unknown): void };
  export const numberlandunit: unknown;
  export const numberdismountedindividual: unknown;
}
