import { expect, test } from 'vitest';
import { newRating, rateGame } from '../../src/game/ladders/ratings.js';
import { isProvisional, points, type Rating } from '../../src/model/standing.js';

const DAY_MS = 86_400_000;

function league() {
  const ratings: Record<string, Rating> = {};
  const of = (name: string) => (ratings[name] ??= newRating());
  /** Returns what the winner and the loser gained. */
  function beat(
    winner: string,
    loser: string,
    { forfeitAfter, day = 0 }: { forfeitAfter?: number; day?: number } = {},
  ) {
    const game = { userIds: [winner, loser] as [string, string], winner: 0 as const, forfeitAfter, at: day * DAY_MS };
    return rateGame([of(winner), of(loser)], game).map(({ before, after }) => after - before) as [number, number];
  }
  return { ratings, of, beat };
}

test.each([0, 4, 5, 30])(
  'twenty forfeits after %i turns by an account that plays nobody else earn nothing',
  (forfeitAfter) => {
    for (const erases of [false, true]) {
      const { ratings, of, beat } = league();
      for (let game = 0; game < 20; game++) {
        expect(beat('red', 'second', { forfeitAfter })[1]).toBeLessThan(0);
        if (erases) delete ratings.second;
      }
      expect([points(of('red')), of('red').games]).toEqual([1000, 0]);
    }
  },
);

test('a real player who gives up late hands over one whole win, and no more', () => {
  const [resigned, playedOut] = [league(), league()];
  for (const { beat } of [resigned, playedOut]) beat('blue', 'green');
  expect(resigned.beat('red', 'blue', { forfeitAfter: 5 })).toEqual(playedOut.beat('red', 'blue'));
  expect(resigned.beat('red', 'blue', { forfeitAfter: 5 })[0]).toBe(0);
  expect(resigned.beat('gold', 'blue', { forfeitAfter: 4 })[0]).toBe(0);
});

test("forfeits neither cheapen an opponent's real wins nor reopen one's own", () => {
  const { ratings, beat } = league();
  for (let game = 0; game < 3; game++) beat('red', 'blue', { forfeitAfter: 0 });
  delete ratings.blue;
  expect(beat('red', 'blue')).toEqual([105, -105]);
  for (let game = 0; game < 2; game++) beat('red', 'blue');
  beat('blue', 'red', { forfeitAfter: 0 });
  expect(beat('red', 'blue')).toEqual([0, 0]);
});

test('wins over one opponent count again 30 days after the last that did, and never settle a rating', () => {
  const { of, beat } = league();
  const daysThatCounted = Array.from({ length: 40 }, (_, day) => day).filter(
    (day) => beat('red', 'blue', { day })[0] > 0,
  );
  expect(daysThatCounted).toEqual([0, 1, 2, 32, 33, 34]);
  expect(isProvisional(of('red'))).toBe(true);
});

const THROWAWAYS = ['a', 'b', 'c', 'd', 'e', 'f'];

test('wins over accounts that have played nobody else settle nothing, until they have and are met again', () => {
  const { of, beat } = league();
  for (let round = 0; round < 3; round++) for (const other of THROWAWAYS) beat('red', other);
  expect([of('red').games, isProvisional(of('red'))]).toEqual([18, true]);
  for (const other of THROWAWAYS) beat('blue', other);
  for (const other of THROWAWAYS) beat('red', other);
  expect([of('red').games, isProvisional(of('red'))]).toEqual([18, false]);
});

test('losing first to such accounts is no way round', () => {
  for (const victims of [THROWAWAYS.slice(0, 3), THROWAWAYS.slice(3)]) {
    const { of, beat } = league();
    for (const other of ['a', 'b', 'c', 'a', 'b']) beat(other, 'red');
    expect(isProvisional(of('red'))).toBe(false);
    for (const other of [...victims, ...victims]) beat('red', other);
    expect(isProvisional(of('red'))).toBe(true);
  }
});

test('nor is drawing with them, which two equal teams do at will', () => {
  const { of } = league();
  for (const other of THROWAWAYS)
    rateGame([of('red'), of(other)], { userIds: ['red', other], winner: null, forfeitAfter: undefined, at: 0 });
  expect([of('red').games, isProvisional(of('red'))]).toEqual([6, true]);
});

test('four friends who play each other twice are all settled', () => {
  const { of, beat } = league();
  const friends = THROWAWAYS.slice(0, 4);
  for (let round = 0; round < 2; round++)
    for (const [index, one] of friends.entries()) for (const other of friends.slice(index + 1)) beat(one, other);
  expect(friends.filter((name) => isProvisional(of(name)))).toEqual([]);
});
