import { rankedBudget, teamPrice } from '../../engine/budget.js';
import { bothSides, opposite, type Pair, type Winner } from '../../engine/sides.js';
import type { BattleGame, RatingChange, Result, RiskGame } from '../../model/game.js';
import { playerIn } from '../../model/seat.js';
import { factsOf } from '../../modes/records.js';
import type { Action } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { loadTrainer } from '../players/trainers.js';
import { loadResets } from './boards.js';
import { openRatings } from './rated-ladder.js';
import { rateGame } from './ratings.js';
import { findStanding, openStanding, publish } from './standings.js';

/** Rates a finished game between two members on its server's ladder and in its season: both of them, or neither. */
export async function rateOnLadder(
  action: Action,
  game: BattleGame | RiskGame,
  { winner, forfeit }: Result,
): Promise<Pair<RatingChange> | undefined> {
  const { serverId } = game;
  const [first, second] = game.seats.map(playerIn);
  if (serverId === undefined || !first || !second) return undefined;
  const members = [first, second] as const;
  const ladder = game.kind === 'battle' ? 'pokemon' : 'risk';

  const records = members.flatMap(({ id }) => [loadTrainer(action, id), findStanding(action, serverId, id)]);
  if (!(await unlessDamaged(action, Promise.all(records)))) return undefined;
  // Read once the standings are locked, so that neither can hold a rating from a later reset.
  const resets = await unlessDamaged(action, loadResets(action.unlocked, serverId));
  if (!resets) return undefined;

  const standings = [
    await openStanding(action, serverId, first),
    await openStanding(action, serverId, second),
  ] as const;
  const ratings = bothSides((side) => openRatings(standings[side], ladder, resets, action.now));
  const changes = rateGame(
    bothSides((side) => ratings[side].allTime),
    {
      userIds: bothSides((side) => members[side].id),
      winner,
      forfeitAfter: forfeit ? (game.kind === 'battle' ? game.choices[0].length : 0) : undefined,
      tokenTeam: game.kind === 'battle' && beatTokenTeam(action, game, winner),
      at: action.now,
    },
    bothSides((side) => ratings[side].season),
  );
  await Promise.all(bothSides((side) => publish(action, serverId, members[side].id, standings[side])));
  return changes;
}

function beatTokenTeam({ pack }: Action, { setup, purpose }: BattleGame, winner: Winner): boolean {
  if (winner === null) return false;
  const { budget = rankedBudget(pack) } = factsOf(purpose);
  return teamPrice(setup.sides[opposite(winner)].team.map(({ species }) => species)) < budget / 2;
}
