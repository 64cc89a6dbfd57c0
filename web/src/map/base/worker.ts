// The base map is drawn here, off the page's thread, so that a city of buildings never holds up a frame.
import type { Map as MapData } from '../../api/types';
import { Lens, type Camera } from '../geometry';
import { paint, type Sheet } from './paint';
import { sheetOf } from './sheet';

export interface Commission {
  /** It is left out if it is the same as the last. */
  map?: MapData;
  camera: Camera;
  width: number;
  height: number;
  rem: number;
  ratio: number;
}

let sheet: Sheet;

async function fulfil({ map, camera, width, height, rem, ratio }: Commission) {
  if (map) sheet = await sheetOf(map);
  const canvas = new OffscreenCanvas(Math.round(width * ratio), Math.round(height * ratio));
  const g = canvas.getContext('2d', { alpha: false, willReadFrequently: true })!;
  g.scale(ratio, ratio);
  paint(g, new Lens(camera, width, height), sheet, rem);
  const picture = canvas.transferToImageBitmap();
  postMessage(picture, { transfer: [picture] });
}

onmessage = (event: MessageEvent<Commission>) => fulfil(event.data).catch(reportError);
