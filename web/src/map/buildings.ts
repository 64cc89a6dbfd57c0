import { signal } from '@preact/signals';
import { call } from '../api/client';
import type { Interior, Map as MapData } from '../api/types';
import { contains, shapesOf, type Shape } from './base/shapes';
import type { Point } from './geometry';

/** The API numbers each floor 1 + 64 × its building + its storey, and the open air 0. */
export const buildingOf = (floor: number) => (floor - 1) >> 6;

/** One map's buildings, and their insides, which are fetched when they are first wanted. */
export class Buildings {
  readonly shapes = signal<Shape[]>([]);
  readonly interiors = signal(new Map<number, Interior>());
  private readonly asked = new Map<number, Promise<Interior | undefined>>();
  private unpacked?: Promise<Shape[]>;

  constructor(
    private readonly run: string,
    private readonly map: MapData,
  ) {}

  unpack = () => (this.unpacked ??= shapesOf(this.map.buildings).then((shapes) => (this.shapes.value = shapes)));

  /** Gives undefined if the server does not answer, and the building is then drawn shut. */
  fetch(building: number): Promise<Interior | undefined> {
    if (!this.asked.has(building)) {
      const keep = (interior: Interior) => ((this.interiors.value = new Map(this.interiors.peek()).set(building, interior)), interior);
      this.asked.set(building, call('interior', { run: this.run, building }).then(keep, () => undefined));
    }
    return this.asked.get(building)!;
  }

  /** The storey at a point that is nearest to a level, or undefined out of doors. */
  async storeyAt(at: Point, level: number) {
    const building = (await this.unpack()).findIndex((shape) => contains(shape, at));
    const storeys = building < 0 ? [] : ((await this.fetch(building))?.storeys ?? []);
    return storeys.toSorted((a, b) => Math.abs(a.level - level) - Math.abs(b.level - level))[0];
  }

  /** A floor's storey, if its building has been fetched. */
  storeyOf = (floor: number) => this.interiors.value.get(buildingOf(floor))?.storeys.find((storey) => storey.floor === floor);

  levelOf = (floor: number) => (floor ? this.storeyOf(floor)?.level : 0);
}
