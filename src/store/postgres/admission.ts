import { StoreUnavailableError } from '../errors.js';
import { KeyLocks, Turns } from '../locks.js';

/** What this process's sessions queue for before they reach the database: keys, then one of the pool's connections. */
export class Admission {
  readonly keys = new KeyLocks();
  private readonly connections: Turns;
  private successes = 0;

  constructor(poolSize: number) {
    this.connections = new Turns('a connection', poolSize);
  }

  /** Resolves, once a connection is free, to the function that gives up the place. */
  async enter(lane: string): Promise<(failure: unknown) => void> {
    await this.connections.take(lane);
    const successesAtEntry = this.successes;
    return (failure) => {
      if (!(failure instanceof StoreUnavailableError)) this.successes++;
      // One stuck key must not fail the whole queue; a database on which nothing gets through should.
      this.connections.release(this.successes === successesAtEntry ? failure : undefined);
    };
  }
}
