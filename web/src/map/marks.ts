import { font } from './base/style';
import type { Point } from './geometry';
import type { Brush } from './overlays';

export const ink = '#17222e';

type Canvas = CanvasRenderingContext2D;

export function disc(g: Canvas, at: Point, radius: number) {
  g.beginPath();
  g.arc(at.x, at.y, radius, 0, 2 * Math.PI);
}

export function line(g: Canvas, ...points: Point[]) {
  g.beginPath();
  for (const p of points) g.lineTo(p.x, p.y);
}

/** Strokes the current path over a pale casing, so that it shows on any ground. */
export function cased(g: Canvas, colour: string, width: number, dash: number[] = []) {
  g.setLineDash([]);
  Object.assign(g, { strokeStyle: 'rgb(255 255 255 / 80%)', lineWidth: width + 2.5 });
  g.stroke();
  g.setLineDash(dash);
  Object.assign(g, { strokeStyle: colour, lineWidth: width });
  g.stroke();
  g.setLineDash([]);
}

export function star(g: Canvas, at: Point, radius: number, points = 8) {
  g.beginPath();
  for (let i = 0; i < 2 * points; i++) {
    const [reach, angle] = [i % 2 ? radius * 0.48 : radius, (i * Math.PI) / points];
    g.lineTo(at.x + reach * Math.sin(angle), at.y - reach * Math.cos(angle));
  }
  g.closePath();
}

/** Fills the current path, and outlines it. */
export function filled(g: Canvas, fillStyle: string, strokeStyle: string, lineWidth = 1) {
  Object.assign(g, { fillStyle, strokeStyle, lineWidth });
  g.fill();
  g.stroke();
}

/** Chooses the font of labels. Setting a font is slow, so it is done once for many. */
export function setFont({ g, rem }: Brush, size = 0.85, weight = 600) {
  Object.assign(g, { font: `${weight} ${size * rem}px ${font}`, textAlign: 'center', textBaseline: 'middle' });
}

/** Writes text with a halo, in the current font. */
export function label(g: Canvas, text: string, at: Point, colour = ink) {
  Object.assign(g, { strokeStyle: 'rgb(255 255 255 / 92%)', lineWidth: 3.5, fillStyle: colour });
  g.strokeText(text, at.x, at.y);
  g.fillText(text, at.x, at.y);
}
