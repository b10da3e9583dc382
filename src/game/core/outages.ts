/** Troubles this close together count as one outage. */
const SAME_OUTAGE_MS = 15_000;
const MOST_REMEMBERED = 100;
/** A turn that runs out this soon after an outage was lost to it too. */
const GRACE_MS = 5_000;

/** When each spell ended in which players could not act: a start, a lost gateway or a failing database. */
export class Outages {
  #ends: readonly number[] = [];
  #cutOff = false;

  constructor(private readonly clock: () => number) {}

  setCutOff(cutOff: boolean): void {
    if (this.#cutOff && !cutOff) this.noteFailure();
    this.#cutOff = cutOff;
  }

  noteFailure(): void {
    const now = this.clock();
    this.#ends = [...this.#ends.filter((end) => now - end > SAME_OUTAGE_MS).slice(-MOST_REMEMBERED), now];
  }

  /** Oldest first. One that is still going on ends `now`, so no turn runs out during it. */
  endsAt(now: number): readonly number[] {
    return this.#cutOff ? [...this.#ends, now] : this.#ends;
  }
}

/** A turn that ran out during an outage is given again in full. A later outage renews it only by doing the same. */
export function afterOutages(deadline: number, turnMs: number, ends: readonly number[]): number {
  const grace = Math.min(GRACE_MS, turnMs / 2);
  return ends.reduce((due, end) => (due <= end + grace ? end + turnMs : due), deadline);
}
