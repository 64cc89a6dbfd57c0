import { computed } from '@preact/signals';
import { ints } from '../api/packed';
import { between, type Point } from '../map/geometry';
import { disc, filled, line } from '../map/marks';
import type { Brush } from '../map/overlays';
import { view } from '../shell/run';
import { selected } from '../shell/state';
import { cast, type Figure } from './people';
import { drawChosen } from './person';

export const civilianInk = '#6a3a9c';

/** Each shade is darker than the last, so that they read without colour. */
export const densityShades = ['#8a62c014', '#8a62c030', '#7d50b850', '#6f3fae70', '#55239890'];

/** The least number of people to a hectare for each shade. A large cell averages crowds away, so its steps are lower. */
export const densitySteps = (cell: number) => (cell > 64 ? [0, 5, 15, 40, 100] : cell > 16 ? [0, 25, 75, 200, 500] : [0, 50, 150, 400, 1000]);

const rgba = densityShades.map((colour) => [1, 3, 5, 7].map((i) => parseInt(colour.slice(i, i + 2), 16)));

const densityImage = computed(() => {
  const grid = view.value?.density;
  if (!grid) return undefined;
  const image = new ImageData(grid.cols, grid.rows);
  const steps = densitySteps(grid.cell);
  ints(grid.counts).forEach((count, i) => {
    if (count === 0) return;
    const shade = steps.findLastIndex((least) => (count * 1e4) / grid.cell ** 2 >= least);
    image.data.set(rgba[shade]!, 4 * ((grid.rows - 1 - Math.floor(i / grid.cols)) * grid.cols + (i % grid.cols)));
  });
  const canvas = new OffscreenCanvas(grid.cols, grid.rows);
  canvas.getContext('2d', { willReadFrequently: true })!.putImageData(image, 0, 0);
  return { grid, canvas };
});

export function drawDensity({ g, lens }: Brush) {
  if (!densityImage.value) return;
  const { grid, canvas } = densityImage.value;
  const cell = grid.cell * lens.scale;
  g.drawImage(canvas, lens.x(grid.south_west.x), lens.y(grid.south_west.y) - grid.rows * cell, grid.cols * cell, grid.rows * cell);
}

export function drawCivilians(brush: Brush, elsewhere: (figure: Figure) => boolean) {
  const { g, lens, rem } = brush;
  const r = rem * Math.min(0.3, Math.max(0.08, 0.09 * Math.sqrt(lens.scale)));
  const { civilians, bystanders } = cast.value;
  const chosen = civilians.get(selected.value!) ?? bystanders.get(selected.value!);
  if (chosen) drawChosen(brush, lens.toScreen(chosen), rem * 0.8);
  for (const several of [true, false]) {
    g.fillStyle = several ? civilianInk + '40' : civilianInk;
    for (const figure of civilians.values()) {
      if (figure.count > 1 !== several || !lens.shows(figure)) continue;
      const [at, radius] = [lens.toScreen(figure), Math.min(1.6 * rem, r * (several ? Math.max(1, 0.6 * Math.sqrt(figure.count)) : 1))];
      // So small a square looks like a disc, and costs far less.
      if (radius < 2.2) g.fillRect(at.x - radius * 0.9, at.y - radius * 0.9, radius * 1.8, radius * 1.8);
      else {
        disc(g, at, radius);
        g.fill();
      }
    }
  }
  for (const figure of bystanders.values()) {
    g.globalAlpha = elsewhere(figure) ? 0.3 : 1;
    drawBystander(brush, figure, lens.toScreen(figure), r + 1);
  }
}

/** A ring for a civilian who has gone to ground, with one stroke through it if he is wounded and two if he is dead. */
export function drawBystander({ g }: Brush, { health }: Pick<Figure, 'health'>, at: Point, radius: number) {
  disc(g, at, radius);
  filled(g, '#fff', civilianInk, 1.5);
  for (const slope of health === 'dead' ? [1, -1] : health === 'wounded' ? [1] : []) {
    line(g, { x: at.x - 1.4 * radius, y: at.y + 1.4 * radius * slope }, { x: at.x + 1.4 * radius, y: at.y - 1.4 * radius * slope });
    g.stroke();
  }
}

/** The civilian nearest to a point, within so many metres. */
export function civilianAt(at: Point, reach: number): number | undefined {
  const near = [...cast.value.bystanders.values(), ...cast.value.civilians.values()].filter((figure) => between(figure, at) <= reach);
  return near.sort((a, b) => between(a, at) - between(b, at))[0]?.who;
}
