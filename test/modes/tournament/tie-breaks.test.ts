import { expect, test } from 'vitest';
import { hasTwoPlayers } from '../../../src/modes/tournament/model/draw.js';
import { swissStandings } from '../../../src/modes/tournament/model/standings.js';
import { pairSwiss, swissWinner } from '../../../src/modes/tournament/model/swiss.js';

const won = (winner) => ({ winner, played: true, missed: [] });

/** Five players have three rounds of two games. Each bit of `outcome` says which side wins one. */
function fivePlayers(outcome: number) {
  const draw = { format: 'swiss', size: 5, withdrawn: [], rounds: [] };
  for (let round, game = 0; (round = pairSwiss(draw)); draw.rounds.push(round))
    for (const match of round.filter(hasTwoPlayers)) match.result = won((outcome >> game++) & 1);
  return draw;
}

/** Article 16.4.2 of C.07, from lists of wins and byes: a bye is a dummy on one's own score, capped at 3 rounds × ½. */
function tableByFide({ rounds }) {
  const matches = rounds.flat();
  const byes = matches.filter(({ result }) => !result).map(({ players }) => players[0]);
  const games = matches
    .filter(({ result }) => result)
    .map(({ players, result }) => (result.winner ? players.toReversed() : players));
  const wins = (seed) => games.filter(([winner]) => winner === seed).length;
  const score = (seed) => wins(seed) + Number(byes.includes(seed));
  const buchholz = [0, 1, 2, 3, 4].map((seed) => (byes.includes(seed) ? Math.min(score(seed), 1.5) : 0));
  for (const [winner, loser] of games) {
    buchholz[winner] += score(loser);
    buchholz[loser] += score(winner);
  }
  const merit = (seed) => score(seed) * 1e4 + buchholz[seed] * 100 + wins(seed) * 10 - seed;
  return [0, 1, 2, 3, 4]
    .sort((one, other) => merit(other) - merit(one))
    .map((seed) => ({ seed, points: score(seed), buchholz: buchholz[seed] }));
}

test('all 64 outcomes of five players give the table that FIDE would, and a bye does not lose every tie', () => {
  const tables = Array.from({ length: 64 }, (_, outcome) => {
    const draw = fivePlayers(outcome);
    expect(swissStandings(draw), `outcome ${outcome}`).toMatchObject(tableByFide(draw));
    return swissStandings(draw);
  });
  const ties = tables.filter(([first, second]) => first.points === second.points);
  expect(ties.some(([first, second]) => first.byes > second.byes)).toBe(true);
});

// Seed 3 misses round 1 and leaves after round 2. The points are 3, 1, 1½ and ½, and seed 3 is worth 1 as an opponent.
const ROUNDS = [
  [
    { players: [0, 2], result: won(0) },
    { players: [1, 3], result: { winner: 0, played: false, missed: [1] } },
  ],
  [
    { players: [0, 1], result: won(0) },
    { players: [2, 3], result: won(null) },
  ],
  [{ players: [1, 2], result: won(1) }, { players: [0, null] }],
];
const drawWith = (...withdrawn) => ({ format: 'swiss', size: 4, rounds: ROUNDS, withdrawn });

test('a default, a bye and the rounds after leaving are each counted their own way', () => {
  expect(swissStandings(drawWith({ seed: 3, reason: 'left' }))).toMatchObject([
    { seed: 0, points: 3, buchholz: 1.5 + 1 + 1.5 },
    { seed: 2, points: 1.5, buchholz: 3 + 1 + 1 },
    { seed: 1, points: 1, buchholz: 1 + 3 + 1.5 },
    { seed: 3, points: 0.5, buchholz: 0.5 + 1.5 + 0.5 },
  ]);
});

test.each([
  { reason: 'left', winner: 0 },
  { reason: 'disqualified', winner: 2 },
  { reason: 'unrecorded', winner: 2 },
])('if the leader is out as $reason, seed $winner is first', ({ reason, winner }) => {
  expect(swissWinner(drawWith({ seed: 0, reason }))).toBe(winner);
});
