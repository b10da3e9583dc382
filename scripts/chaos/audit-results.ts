import { isDeepStrictEqual } from 'node:util';
import { toContender } from '../../src/engine/battle.js';
import { DEFAULT_BUDGET } from '../../src/engine/risk.js';
import { replayBattle } from '../../src/engine/turn.js';
import { newRating } from '../../src/game/ladders/ratings.js';
import { type BattleGame, type RiskGame, sideOf } from '../../src/model/game.js';
import { points, type Rating } from '../../src/model/standing.js';
import type { Trainer } from '../../src/model/trainer.js';
import { factsOf } from '../../src/modes/records.js';
import { games } from '../../src/store/tables/game.js';
import { standings } from '../../src/store/tables/ladder.js';
import { trainers } from '../../src/store/tables/trainer.js';
import { type Played, playedBy, type Round } from './round.js';

/** Each player's figures must be what they were, plus each game that finished in the round, exactly once. */
export function* resultFaults(round: Round): Iterable<string> {
  const { before, after, erased } = round;
  for (const userId of new Set([...before.all(trainers).keys(), ...after.all(trainers).keys()])) {
    if (erased.has(userId)) continue;
    const [was, now] = [before.all(trainers).get(userId), after.all(trainers).get(userId)];
    if (!now) {
      yield `Lost: the trainer ${userId}`;
      continue;
    }
    const played = playedBy(round, userId);
    const unseen = unseenMatches(round, userId);
    const checks = {
      record: recordAddsUp(was, now, played),
      'Risk record': riskAddsUp(was, now, played, unseen.length),
      levels: levelsAddUp(was, now, played),
      ratings: now.servers.every((serverId) => ratingsAddUp(round, serverId, userId, played, unseen)),
    };
    for (const [figure, addsUp] of Object.entries(checks))
      if (!addsUp) yield `Not applied exactly once: the ${figure} of ${userId}`;
  }
}

/** A challenge or a duel counts, and so does a tournament battle between members that got under way. */
function isOnRecord({ game }: Played): boolean {
  if (game.kind !== 'battle') return false;
  if (game.purpose.type !== 'tournament') return ['challenge', 'duel'].includes(game.purpose.type);
  return game.purpose.underWay && game.seats.every(({ ai }) => !ai);
}

function tally(results: Played[]): Trainer['record'] {
  const wins = results.filter(({ game, side }) => game.result.winner === side).length;
  const draws = results.filter(({ game }) => game.result.winner === null).length;
  return { wins, draws, losses: results.length - wins - draws };
}

function recordAddsUp(was: Trainer | undefined, now: Trainer, played: Played[]): boolean {
  const added = tally(played.filter(isOnRecord));
  return (['wins', 'losses', 'draws'] as const).every(
    (key) => now.record[key] === (was?.record[key] ?? 0) + added[key],
  );
}

/** An old match may have been finished and then have fallen off every game index, all within the round. */
function unseenMatches({ before, after }: Round, userId: string): RiskGame[] {
  return [...before.all(games).values()]
    .filter((game) => game.kind === 'risk')
    .filter((game) => !game.result && sideOf(game, userId) !== undefined && !after.all(games).has(game.id));
}

function riskAddsUp(was: Trainer | undefined, now: Trainer, played: Played[], unseen: number): boolean {
  const added = tally(played.filter(({ game }) => game.kind === 'risk'));
  const wins = now.risk.wins - (was?.risk.wins ?? 0) - added.wins;
  const losses = now.risk.losses - (was?.risk.losses ?? 0) - added.losses;
  return wins >= 0 && losses >= 0 && wins + losses <= unseen;
}

function isRated(game: BattleGame | RiskGame): boolean {
  if (game.kind === 'battle')
    return (game.purpose.type === 'challenge' || game.purpose.type === 'duel') && game.purpose.ranked;
  return game.budget === DEFAULT_BUDGET && game.seats.every(({ ai }) => !ai);
}

/** Each Pokémon must have the highest level and experience that any battle left it with, and no more. */
function levelsAddUp(was: Trainer | undefined, now: Trainer, played: Played[]): boolean {
  const expected = structuredClone(was?.pokemon ?? {});
  for (const { game, side } of played) {
    if (game.kind !== 'battle' || !factsOf(game.purpose).paysGains || game.choices[0] === '') continue;
    const end = toContender(replayBattle(game.setup, game.choices).sides[side], game.setup.chart).team;
    for (const [slot, { species, level, experience }] of end.entries()) {
      const copy = end.slice(0, slot + 1).filter((other) => other.species.name === species.name).length;
      const figures = (expected[`${species.name}#${copy}`] ??= [1, 0]);
      figures[0] = Math.max(figures[0], level);
      figures[1] = Math.max(figures[1], experience);
    }
  }
  return isDeepStrictEqual(now.pokemon, expected);
}

function ratingsAddUp(
  { before, after }: Round,
  serverId: string,
  userId: string,
  played: Played[],
  unseen: RiskGame[],
): boolean {
  const isRiskUnseen = unseen.some((game) => game.serverId === serverId && isRated(game));
  return (['pokemon', 'risk'] as const).every((ladder) => {
    if (ladder === 'risk' && isRiskUnseen) return true;
    const [was, now] = [before, after].map(
      (state): Rating => state.all(standings).get(`${serverId}:${userId}`)?.[ladder] ?? newRating(),
    ) as [Rating, Rating];
    const changes: number[] = [];
    for (const { game, side } of played) {
      if (game.serverId !== serverId || !isRated(game) || (game.kind === 'risk') !== (ladder === 'risk')) continue;
      const change = game.result.ratings?.[side];
      if (!change) return false;
      changes.push(change.after - change.before);
    }
    if (now.resets === was.resets) return points(now) === changes.reduce((sum, change) => sum + change, points(was));
    // The ladder was reset, and any of the games may have come before that.
    const sums = changes.reduce((all, change) => [...all, ...all.map((sum) => sum + change)], [points(newRating())]);
    return sums.slice(1).includes(points(now));
  });
}
