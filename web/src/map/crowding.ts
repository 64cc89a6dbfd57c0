const cell = 8;

/** Keeps labels and symbols off each other. Rectangles are in pixels, by their middles. */
export class Crowding {
  private readonly taken = new Set<number>();

  private cells(x: number, y: number, width: number, height: number): number[] {
    const cells = [];
    for (let i = Math.round((x - width / 2) / cell); i < Math.round((x + width / 2) / cell); i++) {
      for (let j = Math.round((y - height / 2) / cell); j < Math.round((y + height / 2) / cell); j++) cells.push(i * 4096 + j);
    }
    return cells;
  }

  isFree = (x: number, y: number, width: number, height: number) => !this.cells(x, y, width, height).some((c) => this.taken.has(c));

  take(x: number, y: number, width: number, height: number) {
    for (const c of this.cells(x, y, width, height)) this.taken.add(c);
  }

  /** Takes a rectangle if it is free, and says whether it was. */
  claim(x: number, y: number, width: number, height: number): boolean {
    const free = this.isFree(x, y, width, height);
    if (free) this.take(x, y, width, height);
    return free;
  }
}
