import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/random.js';
import { hasTwoPlayers, isOut, matchesOf, seeds, withdrawalOf } from '../../../src/modes/tournament/model/draw.js';
import { FORMAT_RULES } from '../../../src/modes/tournament/model/formats.js';
import { swissStandings } from '../../../src/modes/tournament/model/standings.js';

const SIZES = Array.from({ length: 63 }, (_, index) => index + 2);
const won = (winner) => ({ winner, played: true, missed: [] });
const DRAWN = won(null);
const MESSY = [
  ...Array(3)
    .fill([won(0), won(1)])
    .flat(),
  DRAWN,
  { winner: 0, played: false, missed: [1] },
  { winner: 1, played: false, missed: [0] },
  { winner: null, played: false, missed: [0, 1] },
];
const higherSeedWins = ({ players }) => won(players[0] < players[1] ? 0 : 1);

function run(format, size, decide, beforeRound = () => {}) {
  const draw = { format, size, withdrawn: [], rounds: [] };
  for (let round; (round = FORMAT_RULES[format].pair(draw)); ) {
    beforeRound(draw, round);
    draw.rounds.push(round);
    for (const match of round.filter(hasTwoPlayers)) match.result = decide(match, draw);
    expect(draw.rounds.length).toBeLessThanOrEqual(6);
  }
  return draw;
}

function messy(size) {
  const random = seededRandom('messy tournament', size);
  return (_match, draw) => {
    if (random.below(12) === 0) draw.withdrawn.push({ seed: random.below(size), reason: 'left' });
    return MESSY[random.below(MESSY.length)];
  };
}

const playersIn = (round) => round.flatMap(({ players }) => players).filter((seed) => seed !== null);
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);

/** By brute force: whether these players can all be paired with someone new. */
function canPairAfresh([first, ...rest], haveMet) {
  if (first === undefined) return true;
  return rest.some(
    (other) =>
      !haveMet(first, other) &&
      canPairAfresh(
        rest.filter((seed) => seed !== other),
        haveMet,
      ),
  );
}

describe('Swiss', () => {
  test.each(SIZES)('pairs %i players soundly through absences, draws and withdrawals', (size) => {
    run('swiss', size, messy(size), (draw, round) => {
      const field = seeds(draw).filter((seed) => !isOut(draw, seed));
      expect(sorted(playersIn(round))).toEqual(field);

      const byesOf = (seed) => matchesOf(draw, seed).filter((match) => !hasTwoPlayers(match)).length;
      const resting = playersIn(round.filter((match) => !hasTwoPlayers(match)));
      expect(resting.map(byesOf)).toEqual(field.length % 2 ? [Math.min(...field.map(byesOf))] : []);

      const haveMet = (one, other) => matchesOf(draw, one).some(({ players }) => players.includes(other));
      const games = round.filter(hasTwoPlayers);
      const repeats = games.some(({ players }) => haveMet(...players));
      expect(repeats && canPairAfresh(playersIn(games), haveMet)).toBe(false);
    });
  });

  test.each([2, 3, 4, 5, 8, 13, 32])(
    'of %i repeats no pairing, and is won by the player who wins every game',
    (size) => {
      const draw = run('swiss', size, higherSeedWins);
      const games = draw.rounds.flat().map(({ players }) => sorted(players).join());
      expect(new Set(games).size).toBe(games.length);
      expect(FORMAT_RULES.swiss.winner(draw)).toBe(0);
    },
  );

  test('opens with the top half against the bottom half, and rests the lowest seed', () => {
    const [first] = run('swiss', 5, higherSeedWins).rounds;
    expect(first.map(({ players }) => players)).toEqual([
      [0, 2],
      [1, 3],
      [4, null],
    ]);
  });

  test('breaks a tie by Buchholz, ahead of seeding', () => {
    const rounds = [
      [
        { players: [0, 2], result: won(0) },
        { players: [1, 3], result: won(0) },
        { players: [4, 5], result: DRAWN },
      ],
      [
        { players: [0, 1], result: DRAWN },
        { players: [2, 4], result: won(1) },
        { players: [3, 5], result: won(0) },
      ],
    ];
    // Seeds 0 and 1 have 1½ each, and met each other. Seed 0 also met 2, on 0, and seed 1 met 3, on 1.
    expect(swissStandings({ format: 'swiss', size: 6, withdrawn: [], rounds }).slice(0, 2)).toMatchObject([
      { seed: 1, points: 1.5, buchholz: 2.5 },
      { seed: 0, points: 1.5, buchholz: 1.5 },
    ]);
  });

  test('drops a player who misses two rounds', () => {
    const absentee = (match) => {
      const side = match.players.indexOf(7);
      return side < 0 ? higherSeedWins(match) : { winner: 1 - side, played: false, missed: [side] };
    };
    expect(run('swiss', 8, absentee).rounds.map((round) => playersIn(round).includes(7))).toEqual([true, true, false]);
  });
});

describe('Knockout', () => {
  test.each(SIZES)('of %i ends, and nobody who lost or left plays on', (size) => {
    const draw = run('knockout', size, messy(size), (before, round) => {
      const losers = before.rounds.flat().flatMap(({ players, result }) => {
        if (!result) return [];
        if (result.winner !== null) return [players[1 - result.winner]];
        return result.played ? [Math.max(...players)] : players;
      });
      const left = seeds(before).filter((seed) => !losers.includes(seed) && !withdrawalOf(before, seed));
      expect(sorted(playersIn(round))).toEqual(left);
    });
    expect(draw.rounds.at(-1)).toHaveLength(1);
  });

  test('gives byes to the top seeds, and keeps the top two apart until the final', () => {
    const draw = run('knockout', 6, higherSeedWins);
    expect(draw.rounds.map((round) => round.map(({ players }) => players))).toEqual([
      [
        [0, null],
        [3, 4],
        [1, null],
        [2, 5],
      ],
      [
        [0, 3],
        [1, 2],
      ],
      [[0, 1]],
    ]);
    expect(FORMAT_RULES.knockout.winner(draw)).toBe(0);
  });

  test('has no winner if neither finalist comes', () => {
    const draw = run('knockout', 2, () => ({ winner: null, played: false, missed: [0, 1] }));
    expect(FORMAT_RULES.knockout.winner(draw)).toBeUndefined();
  });
});
