/** About a millisecond of work. */
export const TURNS_A_SLICE = 2500;

/** Counts the turns that a search has played. Counting in place of timing makes every result repeat. */
export class Effort {
  turns = 0;
  private nextPause = TURNS_A_SLICE;

  constructor(readonly limit: number) {}

  get spent(): boolean {
    return this.turns >= this.limit;
  }

  /** True once for each slice of work, when the computation should yield. */
  pauseDue(): boolean {
    if (this.turns < this.nextPause) return false;
    this.nextPause = this.turns + TURNS_A_SLICE;
    return true;
  }
}
