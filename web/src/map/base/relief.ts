import { contours } from 'd3-contour';
import type { Lens, Point } from '../geometry';
import { shapeOf, trace, visible, type Shape } from './shapes';
import { colours } from './style';

/** Heights on a grid, west to east and then south to north. */
export interface Heights {
  southWest: Point;
  spacing: Point;
  cols: number;
  rows: number;
  metres: Float32Array;
}

export interface Relief {
  heights: Heights;
  shading: OffscreenCanvas;
  contours: Shape[];
}

/** Light from the north-west: slopes that face it are whitened, and the others darkened. */
function shade({ cols, rows, spacing, metres }: Heights): OffscreenCanvas {
  const image = new ImageData(cols, rows);
  const at = (i: number, j: number) => metres[Math.min(rows - 1, Math.max(0, j)) * cols + Math.min(cols - 1, Math.max(0, i))]!;
  for (let j = 0; j < rows; j++) {
    for (let i = 0; i < cols; i++) {
      const lit = (at(i + 1, j) - at(i - 1, j)) / spacing.x - (at(i, j + 1) - at(i, j - 1)) / spacing.y;
      image.data.set([...(lit > 0 ? [255, 255, 250] : [70, 75, 90]), Math.tanh(Math.abs(lit) * 1.3) * (lit > 0 ? 130 : 40)], 4 * ((rows - 1 - j) * cols + i));
    }
  }
  const canvas = new OffscreenCanvas(cols, rows);
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas;
}

export function reliefOf(heights: Heights): Relief {
  const { cols, rows, southWest, spacing, metres } = heights;
  const lines = contours().size([cols, rows]).thresholds(20)(Array.from(metres)).flatMap((level) => level.coordinates.flat());
  const inMetres = ([i = 0, j = 0]: number[]) => [southWest.x + (i - 0.5) * spacing.x, southWest.y + (j - 0.5) * spacing.y];
  return { heights, shading: shade(heights), contours: lines.map((line) => shapeOf([Float32Array.from(rounded(rounded(line.map(inMetres))).flat())])) };
}

/** Cuts each corner off a closed line, since a contour from a coarse grid is all corners. */
function rounded(line: number[][]): number[][] {
  return line.flatMap(([x = 0, y = 0], i) => {
    const [toX = 0, toY = 0] = line[(i + 1) % line.length]!;
    return [0.25, 0.75].map((t) => [x + t * (toX - x), y + t * (toY - y)]);
  });
}

export function drawRelief(g: OffscreenCanvasRenderingContext2D, lens: Lens, relief: Relief) {
  const { cols, rows, southWest, spacing } = relief.heights;
  const [left, top] = [lens.x(southWest.x - spacing.x / 2), lens.y(southWest.y + (rows - 0.5) * spacing.y)];
  g.imageSmoothingQuality = 'high';
  g.drawImage(relief.shading, left, top, cols * spacing.x * lens.scale, rows * spacing.y * lens.scale);
  // Close up, a contour would pass for a wall, and claim more than a coarse grid knows.
  if (lens.scale > 3) return;
  g.strokeStyle = colours.contour;
  g.lineWidth = 1;
  for (const line of visible(relief.contours, lens)) {
    trace(g, lens, line.rings, true);
    g.stroke();
  }
}
