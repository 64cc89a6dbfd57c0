// The base map is pale and grey so that people, who are saturated, stand out on it.

export const font = "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, system-ui, sans-serif";

export const colours = {
  beyond: '#dde1e4',
  edge: '#8793a0',
  ground: '#f1efe7',
  woods: '#c9ddbb',
  water: '#aecfe4',
  contour: 'rgb(150 110 60 / 32%)',
  building: '#cdc5b8',
  farBuilding: '#c0b7a9',
  canopy: '#e0dbd2',
  outline: '#9a9184',
  shadow: 'rgb(60 50 40 / 14%)',
  kerb: '#c6c0b2',
  path: '#b39f80',
  streetName: '#4d545b',
  placeName: '#5b4a36',
  halo: 'rgb(255 255 255 / 88%)',
};

const covers: [RegExp, string][] = [
  [/grass|meadow|park$|green|recreation|garden|pitch|allotments|cemetery|golf|scrub/, '#dbe8cb'],
  [/forest|wood|orchard|vineyard/, colours.woods],
  [/farm/, '#efedd5'],
  [/industrial|railway|construction|garages|brownfield|quarry|parking|military/, '#e6e3e6'],
  [/commercial|retail|market/, '#f1e5df'],
  [/school|university|college|hospital|kindergarten|education/, '#f3edd8'],
];

/** The colour of land with an OpenStreetMap use. */
export const coverOf = (use: string) => covers.find(([uses]) => uses.test(use))?.[1] ?? '#ebe8e0';

export interface StreetStyle {
  classes: RegExp;
  fill: string;
  /** Its least width in pixels, and the scales from which it is drawn and named. */
  least: number;
  drawnFrom: number;
  namedFrom: number;
}

/** From least to greatest, which is the order in which they are drawn. */
export const streetStyles: StreetStyle[] = [
  { classes: /^(footway|path|steps|cycleway|bridleway|corridor|track|platform)$/, fill: '#fbfaf5', least: 0, drawnFrom: 0.45, namedFrom: 2.5 },
  { classes: /^service$/, fill: '#ffffff', least: 0.8, drawnFrom: 0.25, namedFrom: 2 },
  { classes: /(?:)/, fill: '#ffffff', least: 1.4, drawnFrom: 0.03, namedFrom: 0.5 },
  { classes: /^(secondary|tertiary)/, fill: '#fffbe6', least: 3, drawnFrom: 0, namedFrom: 0.18 },
  { classes: /^(motorway|trunk|primary)/, fill: '#fbe9b7', least: 4, drawnFrom: 0, namedFrom: 0.08 },
];

const ordinary = 2;

export function streetRank(kind: string): number {
  const rank = streetStyles.findIndex((style, i) => i !== ordinary && style.classes.test(kind));
  return rank < 0 ? ordinary : rank;
}

export const barrierStyles: Record<string, { colour: string; least: number; dash: number[]; drawnFrom: number }> = {
  river: { colour: colours.water, least: 2, dash: [], drawnFrom: 0 },
  stream: { colour: '#93bedb', least: 1.2, dash: [], drawnFrom: 0.1 },
  hedge: { colour: '#83a871', least: 1.8, dash: [], drawnFrom: 0.5 },
  fence: { colour: '#968c7f', least: 1, dash: [5, 3], drawnFrom: 0.7 },
  wall: { colour: '#655d55', least: 1.6, dash: [], drawnFrom: 0.4 },
};
