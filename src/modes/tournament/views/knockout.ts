import { bothSides } from '../../../engine/sides.js';
import type { Translator } from '../../../i18n/translator.js';
import { small } from '../../../views/text.js';
import { isOut, isPending, type Seed, seeds } from '../model/draw.js';
import { advancing } from '../model/knockout.js';
import { drawOf, isChampion, isStillIn, latestRound, roundsInAll, type Tournament } from '../model/tournament.js';
import { BRACKET_NAME_LENGTH, bracketPicture, type Slot } from './bracket-picture.js';
import { type FormatView, PAIRINGS_A_PAGE } from './format-view.js';
import { drawnName, roundName } from './names.js';

/** A page's matches lead to one, this many rounds on. */
const COLUMNS = Math.log2(PAIRINGS_A_PAGE) + 1;

export const knockoutView: FormatView = {
  pages: (tournament) => Math.ceil(latestRound(tournament).length / PAIRINGS_A_PAGE),

  pageOf(tournament, seed) {
    const at = latestRound(tournament).findIndex(({ players }) => players.includes(seed));
    return Math.floor(Math.max(0, at) / PAIRINGS_A_PAGE);
  },

  pairings: (tournament, page) => latestRound(tournament).slice(page * PAIRINGS_A_PAGE, (page + 1) * PAIRINGS_A_PAGE),

  standings(t, tournament) {
    if (tournament.stage !== 'running') return [];
    const left = seeds(drawOf(tournament)).filter((seed) => isStillIn(tournament, seed)).length;
    return [small(t('tournament-still-in', { left, size: tournament.players.length }))];
  },

  scene(t, tournament, page) {
    const rounds = roundsInAll(tournament);
    const first = Math.max(0, Math.min(tournament.rounds.length - 1, rounds - COLUMNS));
    const shown = Math.min(COLUMNS, rounds);
    const columns = Array.from({ length: shown }, (_, column) => {
      const [round, size] = [first + column, 2 ** (shown - 1 - column)];
      return {
        heading: roundName(t, tournament, round + 1),
        matches: Array.from({ length: size }, (_, row) =>
          bothSides((side) => slotOf(t, tournament, round, page * size + row, side)),
        ),
      };
    });
    return bracketPicture(t, { columns });
  },
};

function slotOf(t: Translator, tournament: Tournament, round: number, at: number, side: 0 | 1): Slot | null {
  const pairing = tournament.rounds[round]?.[at];
  // A round that has yet to be paired shows those who are already through to it.
  const feeder = tournament.rounds[round - 1]?.[2 * at + side];
  const seed = pairing ? pairing.players[side] : feeder ? advancing(feeder) : null;
  if (seed === null) return null;
  const goesNoFurther =
    isOut(drawOf(tournament), seed) && !tournament.rounds[round + 1]?.some(({ players }) => players.includes(seed));
  if (goesNoFurther && !pairing) return null;
  const isDecided = pairing !== undefined && !isPending(pairing);
  const state = isDecided ? decided(tournament, round, seed, goesNoFurther ? null : advancing(pairing)) : 'playing';
  return { name: drawnName(t, tournament, seed, BRACKET_NAME_LENGTH), seed: seed + 1, state };
}

function decided(tournament: Tournament, round: number, seed: Seed, through: Seed | null): Slot['state'] {
  if (seed !== through) return 'out';
  return isChampion(tournament, seed) && round === tournament.rounds.length - 1 ? 'champion' : 'through';
}
