/** The side of a cell, and how far past the picture's edges room is kept, in pixels. */
const [cell, margin] = [4, 128];

/** Keeps labels and symbols off each other. Rectangles are in pixels, by their middles. */
export class Crowding {
  private readonly columns: number;
  private readonly rows: number;
  private readonly taken: Uint8Array;

  constructor(picture: { width: number; height: number }) {
    this.columns = Math.ceil((picture.width + 2 * margin) / cell);
    this.rows = Math.ceil((picture.height + 2 * margin) / cell);
    this.taken = new Uint8Array(this.columns * this.rows);
  }

  /** Goes through a rectangle's cells until the test holds for one. */
  private some(x: number, y: number, width: number, height: number, test: (i: number) => boolean): boolean {
    const edge = (pixels: number, most: number) => Math.min(Math.max(Math.round((pixels + margin) / cell), 0), most);
    const [left, right, bottom] = [edge(x - width / 2, this.columns), edge(x + width / 2, this.columns), edge(y + height / 2, this.rows)];
    for (let row = edge(y - height / 2, this.rows); row < bottom; row++) {
      for (let column = left; column < right; column++) if (test(row * this.columns + column)) return true;
    }
    return false;
  }

  isFree = (x: number, y: number, width: number, height: number) => !this.some(x, y, width, height, (i) => this.taken[i] === 1);

  take(x: number, y: number, width: number, height: number) {
    this.some(x, y, width, height, (i) => ((this.taken[i] = 1), false));
  }

  /** Takes a rectangle if it is free, and says whether it was. */
  claim(x: number, y: number, width: number, height: number): boolean {
    const free = this.isFree(x, y, width, height);
    if (free) this.take(x, y, width, height);
    return free;
  }
}
