interface Silence {
  /** Missing when the whole network is silent, REST included. */
  shard?: number;
  over: Promise<void>;
  end: () => void;
}

/** The way between the bot and Discord. While it is silent nothing is closed, and TCP keeps what was sent for later. */
export class Network {
  private readonly silences = new Set<Silence>();

  /** Returns a function that ends the silence. */
  silence(shard?: number): () => void {
    let resolve: () => void;
    const over = new Promise<void>((ended) => (resolve = ended));
    const end = (): void => {
      this.silences.delete(silence);
      resolve();
    };
    const silence = { shard, over, end };
    this.silences.add(silence);
    return end;
  }

  isSilent(shard?: number): boolean {
    return this.silenceOn(shard) !== undefined;
  }

  /** Resolves once packets pass to a shard, or to REST when none is given. */
  async passable(shard?: number): Promise<void> {
    for (let silence; (silence = this.silenceOn(shard)); ) await silence.over;
  }

  restore(): void {
    for (const { end } of this.silences) end();
  }

  private silenceOn(shard: number | undefined): Silence | undefined {
    for (const silence of this.silences) if (silence.shard === undefined || silence.shard === shard) return silence;
    return undefined;
  }
}
