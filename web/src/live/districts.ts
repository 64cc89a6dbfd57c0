import { computed } from '@preact/signals';
import { Delaunay } from 'd3-delaunay';
import type { DistrictView } from '../api/types';
import { cased, disc, filled, label, line, setFont } from '../map/marks';
import type { Brush } from '../map/overlays';
import { mapData, roster, view } from '../shell/run';
import { shading } from './layers';

export interface Scale {
  title: string;
  /** The least value for each shade, and what the legend calls it. */
  shades: [number, string, string][];
  valueOf: (district: DistrictView) => number;
  print: (value: number) => string;
}

const risk: Scale = {
  title: 'Greatest risk in each district',
  shades: [[0, '#ffffff00', '0'], [0.02, '#f9c0442c', '2 %'], [0.2, '#f2882034', '20 %'], [0.4, '#e5501440', '40 %'], [0.7, '#c0200c4c', '70 %']],
  valueOf: (district) => district.risk,
  print: (value) => `${Math.round(100 * value)} %`,
};

const attitude = (side: string, index: number): Scale => ({
  title: `Attitude to ${side}, from −1 to +1`,
  shades: [[-1, '#8c460a68', '−1'], [-0.3, '#d0902038', '−0.3'], [-0.05, '#ffffff00', '−0.05'], [0.05, '#1a9a9028', '+0.05'], [0.3, '#01665e58', '+0.3']],
  valueOf: (district) => district.attitudes[index] ?? 0,
  print: (value) => (value <= -0.005 ? '−' : '+') + Math.abs(value).toFixed(2),
});

/** The scale by which districts are shaded now, if they are. */
export const districtScale = computed(() => {
  const side = roster.value?.sides.findIndex((name) => shading.value === `attitude:${name}`) ?? -1;
  return shading.value === 'risk' ? risk : side >= 0 ? attitude(roster.value!.sides[side]!, side) : undefined;
});

export function drawDistricts({ g, lens }: Brush) {
  const [scale, districts, bounds] = [districtScale.value, view.value?.districts, mapData.value?.bounds];
  if (!scale || !districts || !bounds) return;
  const cells = Delaunay.from(districts, (d) => d.centre.x, (d) => d.centre.y).voronoi([bounds.west, bounds.south, bounds.east, bounds.north]);
  for (const cell of cells.cellPolygons()) {
    const value = scale.valueOf(districts[cell.index]!);
    line(g, ...cell.map(([x, y]) => lens.toScreen({ x, y })));
    filled(g, (scale.shades.findLast(([least]) => value >= least) ?? scale.shades[0]!)[1], 'rgb(23 34 46 / 45%)');
  }
}

/** Each district has its figure written in it, wherever the symbols leave room, so that nothing rests on its colour. */
export function drawDistrictFigures(brush: Brush) {
  const { g, lens, rem, crowding } = brush;
  const scale = districtScale.value;
  if (!scale) return;
  setFont(brush, 1);
  for (const district of view.value?.districts?.filter(({ centre }) => lens.shows(centre)) ?? []) {
    const [{ x, y }, figure] = [lens.toScreen(district.centre), scale.print(scale.valueOf(district))];
    const choices = [`${district.name}  ${figure}`, figure].flatMap((text) => [0, 1.5, -1.5, 3].map((down) => ({ text, x, y: y + down * rem })));
    const choice = choices.find((each) => crowding.claim(x, each.y, g.measureText(each.text).width + rem / 2, 1.3 * rem));
    if (choice) label(g, choice.text, choice);
  }
}

export function drawHazards(brush: Brush) {
  const { g, lens, rem } = brush;
  setFont(brush);
  for (const hazard of view.value?.hazards ?? []) {
    const [at, radius] = [lens.toScreen(hazard.at), Math.max(rem / 2, hazard.radius * lens.scale)];
    disc(g, at, radius);
    g.fillStyle = `rgb(226 98 44 / ${0.05 + 0.15 * hazard.risk})`;
    g.fill();
    cased(g, '#b4480f', 2, [8, 5]);
    label(g, `hazard ${risk.print(hazard.risk)}`, { x: at.x, y: at.y - radius - 0.7 * rem }, '#96390a');
  }
}
