import { series } from '../../api/packed';
import type { Map as MapData, Relief } from '../../api/types';
import { joined } from './names';
import type { Landmark, Sheet } from './paint';
import { reliefOf } from './relief';
import { shapeOf, shapesOf, type Shape } from './shapes';
import { streetRank, streetStyles } from './style';

const tunnel = 3;

/** The scale from which a place is named: sooner for what people steer by, and for what is large. */
function namedFrom({ kind, width }: Shape): number {
  if (/^(highway|boundary|route|railway=(rail|platform))/.test(kind)) return Infinity;
  if (/^place=(city|town|village|suburb|quarter|neighbourhood|hamlet)/.test(kind)) return 0;
  const prominent = /townhall|hospital|school|university|worship|station$|marketplace|square|police|park$|castle/.test(kind);
  return Math.min(prominent ? 0.55 : 4, (prominent ? 70 : 110) / width);
}

function landmarksOf(labels: Shape[]): Landmark[] {
  const shortened = (name: string) => (name.length > 32 ? name.slice(0, 30) + '…' : name);
  const all = labels.map((label) => ({ name: shortened(label.name), x: label.rings[0]![0]!, y: label.rings[0]![1]!, namedFrom: namedFrom(label) }));
  return all.filter((place) => place.namedFrom < Infinity).sort((a, b) => a.namedFrom - b.namedFrom);
}

function byName(streets: Shape[]): Shape[] {
  const pieces = new Map<string, Shape[]>();
  for (const street of streets) if (street.name && !pieces.get(street.name)?.push(street)) pieces.set(street.name, [street]);
  return [...pieces].map(([name, parts]) => shapeOf(joined(parts), '', name));
}

async function heightsOf({ south_west, spacing, cols, rows, decimetres }: Relief) {
  return { southWest: south_west, spacing, cols, rows, metres: Float32Array.from(await series(decimetres), (height) => height / 10) };
}

export async function sheetOf(map: MapData): Promise<Sheet> {
  const [land, ways, barriers, buildings, labels] = await Promise.all([
    shapesOf(map.land), shapesOf(map.streets), shapesOf(map.barriers), shapesOf(map.buildings), shapesOf(map.labels),
  ]);
  const streets = streetStyles.map((): Shape[] => []);
  for (const way of ways) if (way.extra !== tunnel) streets[streetRank(way.kind)]!.push(way);
  for (const building of buildings) if (building.extra === 0) building.kind = 'canopy';
  return {
    bounds: map.bounds,
    relief: map.relief && reliefOf(await heightsOf(map.relief)),
    areas: land.filter((shape) => shape.kind !== 'water'),
    water: land.filter((shape) => shape.kind === 'water'),
    streets,
    streetNames: streets.map(byName),
    barriers,
    buildings,
    landmarks: landmarksOf(labels),
  };
}
