const DAILY_LIMIT = 1000;
const DAY_MS = 86_400_000;
const CONCURRENCY_WINDOW_MS = 5000;

/** The bot's token, and Discord's allowance of identifies. Overspending the allowance resets the token. */
export class Logins {
  private readonly times: number[] = [];
  private readonly startedAt = Date.now();
  private revoked = false;

  constructor(
    private readonly token: string,
    private remaining: number,
    private readonly maxConcurrency: number,
  ) {}

  get count(): number {
    return this.times.length;
  }

  accepts(token: string | undefined): boolean {
    return !this.revoked && token === this.token;
  }

  spend(): 'allowed' | 'too fast' | 'token reset' {
    this.revoked ||= this.remaining === 0;
    if (this.revoked) return 'token reset';
    if ((this.times.at(-this.maxConcurrency) ?? 0) > Date.now() - CONCURRENCY_WINDOW_MS) return 'too fast';
    this.times.push(Date.now());
    this.remaining--;
    return 'allowed';
  }

  toJSON(): object {
    const reset_after = DAY_MS - ((Date.now() - this.startedAt) % DAY_MS);
    return { total: DAILY_LIMIT, remaining: this.remaining, reset_after, max_concurrency: this.maxConcurrency };
  }
}
