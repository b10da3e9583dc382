/** A map that forgets whatever was written longest ago once it is over its capacity. */
export class BoundedMap<Value> extends Map<string, Value> {
  constructor(
    private readonly capacity: number,
    private readonly onForget?: (value: Value) => void,
  ) {
    super();
  }

  override set(key: string, value: Value): this {
    this.delete(key);
    super.set(key, value);
    // A tenth goes at once, because finding the oldest entry means stepping over all the deleted ones.
    if (this.size > this.capacity) this.forgetOldest(Math.ceil(this.capacity / 10));
    return this;
  }

  forgetOldest(count: number): void {
    for (const [key, value] of this) {
      if (count-- === 0) return;
      this.delete(key);
      this.onForget?.(value);
    }
  }
}
