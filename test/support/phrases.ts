import { translator } from '../../src/i18n/translator.js';

// The catalogue's words for facts that many tests look for.

export const t = translator('en');
export const bold = (name: string) => `**${name}**`;

export const winsIn = (name: string, turns: number) => t('battle-won', { winner: bold(name), turns });
export const level = (level: number) => t('stat-level', { level });
export const lives = (lives: number) => t('tower-lives', { lives, hearts: '' }).trim();
export const streak = (days: number) => t('daily-streak', { days });
export const record = (wins: number, losses: number, draws: number) => t('trainer-record', { wins, losses, draws });
export const caption = (player: string, percent: number) => t('team-caption', { player, percent });

/** A Pokémon as a team's card lists it. */
export function listed(name: string, at: number, hp: number, experience: number) {
  return [name, level(at), t('stat-hp', { hp }), t('stat-experience', { experience })];
}

export const gift = (name: string, ranked = false) => t('team-gift', { player: bold(name), ranked });
export const forfeited = (loser: string, winner: string) =>
  t('result-forfeit', { winner: bold(winner), loser: bold(loser) });
export const outcome = (outcome: string, name: string) => t('history-entry', { outcome, opponent: bold(name) });
export const place = (place: number, total: number) => t('ladder-your-place-of', { place, total });
export const page = (page: number, pages: number) => t('page-of', { page, pages });
