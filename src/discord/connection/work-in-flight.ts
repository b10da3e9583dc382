/** Tasks that nothing awaits. It reports their failures, and lets a shutdown wait for them. */
export class WorkInFlight {
  readonly #tasks = new Set<Promise<void>>();
  readonly #onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  run(work: () => Promise<void>): void {
    const task: Promise<void> = work()
      .catch(this.#onError)
      .finally(() => this.#tasks.delete(task));
    this.#tasks.add(task);
  }

  /** Waits for the tasks, and for any that they start. */
  async idle(): Promise<void> {
    while (this.#tasks.size > 0) await Promise.all(this.#tasks);
  }

  /** Waits for the tasks that are running now, but no longer than `patienceMs`. */
  async finish(patienceMs: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await Promise.race([Promise.all(this.#tasks), new Promise((resolve) => (timer = setTimeout(resolve, patienceMs)))]);
    clearTimeout(timer);
  }
}
