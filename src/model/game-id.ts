const TIME_DIGITS = 9;
const GAME_ID = /^[0-9a-z]{17}$/;

/** Ids start with the time, so that they sort by age and old games are found without being read. */
export function gameId(now: number, seed: string): string {
  return now.toString(36).padStart(TIME_DIGITS, '0') + seed.slice(-8).padStart(8, '0');
}

export function isGameId(text: string): boolean {
  return GAME_ID.test(text);
}

export function createdAt(gameId: string): number {
  return Number.parseInt(gameId.slice(0, TIME_DIGITS), 36);
}
