import { canDeal } from '../../../ai/deal.js';
import { battleRules } from '../../../engine/rules.js';
import type { PickedLine, Pool } from '../../../engine/sealed.js';
import { bothSides, opposite, type Pair } from '../../../engine/sides.js';
import { dealAfresh } from '../../../game/battle/deals.js';
import { enforceBattleDeadline } from '../../../game/battle/play.js';
import { type BattlePlan, beginBattle } from '../../../game/battle/start.js';
import type { PlayerAction } from '../../../game/core/action.js';
import { requireEligible } from '../../../game/moderation/eligibility.js';
import { outdatedTeam, readyTeam, type ReadyTeam, requireCurrentTeam } from '../../../game/players/teams.js';
import { blankTrainer, editTrainer, loadTrainer } from '../../../game/players/trainers.js';
import type { BattleGame } from '../../../model/game.js';
import type { Seat } from '../../../model/seat.js';
import type { Seed } from '../model/draw.js';
import { type Plan, purposeOf, type Tournament } from '../model/tournament.js';
import { eventNow } from './clock.js';
import { enqueue, saveAndRedraw } from './record.js';
import { gameInHand, liveBattleOf } from './rounds.js';
import { type Picking, startPicking } from './seals.js';

/**
 * `posting`: the outbox will post the battle. `begun`: the answer to this click has to show it. `recalled`: the pack
 * has changed since the opponent checked in, so they have to mend their team and check in again.
 */
export type CheckIn =
  | ({ outcome: 'picking' } & Picking)
  | { outcome: 'sealed'; tournament: Tournament; seed: Seed; pool: Pool; line: PickedLine }
  | { outcome: 'waiting' | 'posting'; tournament: Tournament; seed: Seed }
  | { outcome: 'recalled'; tournament: Tournament; userId: string }
  | { outcome: 'begun' | 'resumed'; tournament: Tournament; game: BattleGame };

/**
 * Play: checks the caller in, begins their battle if they are the second, and from then on gives it back. In a sealed
 * tournament it gives the pool to pick from, and once they have sealed, their line.
 */
export async function checkIn(action: PlayerAction, id: string, mayPost: boolean): Promise<CheckIn> {
  const event = await eventNow(action, id);
  const inHand = gameInHand(action, event);
  const { tournament, pairing, seed, side } = inHand;
  if (tournament.play.kind === 'sealed') {
    const { battle } = pairing;
    return battle.kind === 'sealed' && battle.side === side
      ? { outcome: 'sealed', tournament, seed, pool: tournament.play.pool, line: battle.line }
      : { outcome: 'picking', ...(await startPicking(action, inHand)) };
  }

  const live = await liveBattleOf(action, pairing);
  if (live) {
    await enforceBattleDeadline(action, live);
    return { outcome: 'resumed', tournament, game: live };
  }
  const hasOwnTeams = !isDealt(action, tournament.plan);
  if (hasOwnTeams) await requireCurrentTeam(action, true);
  if (!pairing.checkedIn.includes(side)) {
    await requireEligible(action, event.record.serverId, action.member.id, 'competitive');
    pairing.checkedIn.push(side);
    saveAndRedraw(action, event);
  }
  if (pairing.checkedIn.length < 2) return { outcome: 'waiting', tournament, seed };

  const { userId } = tournament.players[pairing.players[opposite(side)]]!;
  if (hasOwnTeams && userId !== undefined && outdatedTeam(action.pack, await loadTrainer(action, userId), true)) {
    pairing.checkedIn = [side];
    saveAndRedraw(action, event);
    return { outcome: 'recalled', tournament, userId };
  }

  const game = await beginPairing(action, tournament, pairing.players);
  pairing.battle = { kind: 'begun', gameId: game.id, at: action.now };
  const willPost = mayPost && !tournament.silenced && !game.seats.some(({ ai }) => ai);
  if (willPost) enqueue(action, event.record.serverId, { kind: 'battle', tournamentId: id, gameId: game.id });
  saveAndRedraw(action, event);
  return willPost ? { outcome: 'posting', tournament, seed } : { outcome: 'begun', tournament, game };
}

/** The pack may have changed since the tournament was created. */
function isDealt({ pack }: PlayerAction, plan: Plan): boolean {
  return plan.teams === 'dealt' && canDeal(pack, plan.battle);
}

async function beginPairing(action: PlayerAction, tournament: Tournament, seeds: Pair<Seed>): Promise<BattleGame> {
  const { plan, players } = tournament;
  const seats = bothSides((side) => players[seeds[side]]!);
  const dealt = isDealt(action, plan);
  return beginBattle(action, {
    ...(dealt ? { setup: dealAfresh(action, plan.battle) } : await rankedTeams(action, plan, seats)),
    seats,
    language: plan.language,
    purpose: { ...purposeOf(tournament, seeds), dealt },
  });
}

async function rankedTeams(
  action: PlayerAction,
  { battle }: Plan,
  seats: Pair<Seat>,
): Promise<Pick<BattlePlan, 'setup' | 'gifted'>> {
  const teamOf = async ({ userId }: Seat): Promise<ReadyTeam> =>
    readyTeam(action, userId === undefined ? blankTrainer() : await editTrainer(action, userId), true);
  const teams = [await teamOf(seats[0]), await teamOf(seats[1])] as const;
  const { rules, chart } = action.pack;
  return {
    setup: { ...battle, rules: battleRules(rules), chart, sides: bothSides((side) => teams[side].contender) },
    gifted: bothSides((side) => teams[side].gifted && !seats[side].ai),
  };
}
