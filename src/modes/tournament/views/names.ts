import type { Translator } from '../../../i18n/translator.js';
import { drawable, visible } from '../../../views/pictures/font.js';
import { seatName } from '../../../views/seats.js';
import { bold, literal } from '../../../views/text.js';
import type { Seed } from '../model/draw.js';
import { roundsInAll, type Tournament } from '../model/tournament.js';

/** Computers of one class are numbered from the second. */
function plainName(t: Translator, { players }: Tournament, seed: Seed): string {
  const seat = players[seed]!;
  const copy = players.slice(0, seed + 1).filter(({ character }) => character === seat.character).length;
  return seat.ai && copy > 1 ? `${seatName(t, seat)} ${copy}` : seatName(t, seat);
}

export function playerName(t: Translator, tournament: Tournament, seed: Seed, strong = false): string {
  const name = (strong ? bold : literal)(plainName(t, tournament, seed));
  return tournament.players[seed]!.ai ? `🤖\u00a0${name}` : name;
}

/** As much of a name as the font can draw in `length` letters, or the player's seed if that is nothing. */
export function drawnName(t: Translator, tournament: Tournament, seed: Seed, length: number): string {
  const letters = Array.from(visible(plainName(t, tournament, seed))).filter((letter) => drawable(letter) === letter);
  const name = letters.join('').trim();
  if (!/[\p{L}\d]/u.test(name)) return t('tournament-picture-seed', { seed: seed + 1 });
  return name.length > length ? `${name.slice(0, length - 1)}…` : name;
}

export function roundName(t: Translator, tournament: Tournament, round = tournament.rounds.length): string {
  const rounds = roundsInAll(tournament);
  if (tournament.plan.format === 'knockout' && round === rounds) return t('tournament-final');
  if (tournament.plan.format === 'knockout' && round === rounds - 1) return t('tournament-semi-finals');
  return t('tournament-round', { round, rounds });
}
