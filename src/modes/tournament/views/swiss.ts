import { small } from '../../../views/text.js';
import { hasTwoPlayers, type Seed, sideIn } from '../model/draw.js';
import { type SwissStanding, swissStandings } from '../model/standings.js';
import { drawOf, isChampion, latestRound, type Pairing, roundsInAll, type Tournament } from '../model/tournament.js';
import { type FormatView, PAIRINGS_A_PAGE } from './format-view.js';
import { drawnName, playerName } from './names.js';
import { type Outcome, TABLE_NAME_LENGTH, tablePicture } from './table-picture.js';

const ROWS_A_PAGE = 2 * PAIRINGS_A_PAGE;

export const swissView: FormatView = {
  pages: ({ players }) => Math.ceil(players.length / ROWS_A_PAGE),

  pageOf: (tournament, seed) =>
    Math.floor(swissStandings(drawOf(tournament)).findIndex((row) => row.seed === seed) / ROWS_A_PAGE),

  pairings(tournament, page) {
    if (tournament.stage !== 'running') return [];
    const rows = rowsOn(tournament, page);
    return latestRound(tournament).filter(({ players }) => rows.some(({ seed }) => players.includes(seed)));
  },

  standings: (t, tournament, page) => [
    small(t('tournament-standings')),
    ...rowsOn(tournament, page).map(({ place, seed, points, buchholz, out, keepsPlace }) =>
      t('tournament-standing', {
        place,
        player: playerName(t, tournament, seed),
        points,
        buchholz,
        state: !keepsPlace ? 'unplaced' : out ? 'out' : 'in',
      }),
    ),
  ],

  scene(t, tournament, page) {
    const rounds = roundsInAll(tournament);
    return tablePicture(t, {
      rounds,
      rows: rowsOn(tournament, page).map(({ place, seed, points, out }) => ({
        place,
        name: drawnName(t, tournament, seed, TABLE_NAME_LENGTH),
        points,
        outcomes: Array.from({ length: rounds }, (_, round) => outcomeFor(seed, tournament.rounds[round])),
        state: isChampion(tournament, seed) ? 'champion' : out ? 'out' : 'in',
      })),
    });
  },
};

function rowsOn(tournament: Tournament, page: number): (SwissStanding & { place: number })[] {
  return swissStandings(drawOf(tournament))
    .map((row, index) => ({ ...row, place: index + 1 }))
    .slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE);
}

function outcomeFor(seed: Seed, round: Pairing[] = []): Outcome | null {
  const pairing = round.find(({ players }) => players.includes(seed));
  if (!pairing) return null;
  if (!hasTwoPlayers(pairing)) return 'bye';
  if (!pairing.result) return null;
  if (pairing.result.winner === sideIn(pairing, seed)) return 'win';
  return pairing.result.winner === null && pairing.result.played ? 'draw' : 'loss';
}
