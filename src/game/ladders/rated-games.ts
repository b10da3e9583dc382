import { bothSides, type Pair, SIDES } from '../../engine/sides.js';
import type { BattleGame, RatingChange, Result, RiskGame } from '../../model/game.js';
import { playerIn } from '../../model/seat.js';
import { unlessDamaged } from '../core/damaged.js';
import type { Action } from '../core/service.js';
import { editTrainer, loadTrainer } from '../players/trainers.js';
import { newRating, rateGame } from './ratings.js';
import { joinServer, loadStanding, publish } from './standings.js';

/** Rates a finished game between two members on its server's ladder: both of them, or neither. */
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

  for (const member of members) {
    const records = Promise.all([loadTrainer(action, member.id), loadStanding(action, serverId, member)]);
    if (!(await unlessDamaged(action, records))) return undefined;
  }
  const entrants = [];
  for (const member of members) {
    const trainer = await editTrainer(action, member.id);
    await joinServer(action, serverId, member, trainer);
    const standing = await loadStanding(action, serverId, member);
    standing.name = member.name;
    entrants.push({ trainer, standing, rating: (standing[ladder] ??= newRating()) });
  }
  const changes = rateGame([entrants[0]!.rating, entrants[1]!.rating], {
    userIds: bothSides((side) => members[side].id),
    winner,
    forfeitAfter: forfeit ? (game.kind === 'battle' ? game.choices[0].length : 0) : undefined,
    at: action.now,
  });
  for (const side of SIDES)
    await publish(action, serverId, members[side].id, entrants[side]!.trainer, entrants[side]!.standing);
  return changes;
}
