import { pick, seededRandom } from '../../engine/random.js';
import { recruit } from '../../engine/risk.js';
import { bothSides, SIDES } from '../../engine/sides.js';
import type { Challenge, RiskGame } from '../../model/game.js';
import { drafter, picksMade } from '../../model/risk.js';
import { seatOf } from '../../model/seat.js';
import { games } from '../../store/tables/game.js';
import type { PlayerAction } from '../core/action.js';
import { loadGame, newGame, ownSide } from '../core/games.js';
import type { Played } from '../core/played.js';
import { Refusal } from '../core/refusal.js';
import { registerGame } from '../core/retention.js';
import { turnSecondsHere } from '../servers/settings.js';
import { continueDraft, enforceRiskDeadline, rollRounds, takeOffer } from './play.js';

export interface RiskPlan {
  budget: number;
  instant: boolean;
  drafted: boolean;
}

/** Against the computer, where the player moves first and no clock runs; or between the members of a challenge. */
export async function beginRisk(action: PlayerAction, plan: RiskPlan, challenge?: Challenge): Promise<RiskGame> {
  const { budget, instant, drafted } = plan;
  const units = action.pack.rules.riskUnits;
  const seed = action.newSeed();
  const random = seededRandom(seed, 'armies');
  const game: RiskGame = {
    kind: 'risk',
    ...newGame(action, challenge ? { from: 'challenge', challenge } : { from: 'player' }),
    seats: challenge?.seats ?? [seatOf(action.member), { character: 'computer', ai: { kind: 'script', letters: '' } }],
    budget,
    instant,
    drafted,
    seed,
    units,
    first: challenge ? pick(random, SIDES) : 0,
    armies: bothSides(() => (drafted ? null : recruit(units, budget, random))),
    offers: [],
    rounds: 0,
    odds: [],
    turnSeconds: challenge && (await turnSecondsHere(action)),
  };
  // The dice come first, so that the run that stops for the odds has read nothing.
  await continueDraft(action, game);
  await registerGame(action, game);
  return game;
}

export async function draftArmy(
  action: PlayerAction,
  id: string,
  pickNumber: number,
  offer: number,
): Promise<Played<RiskGame>> {
  const game = await loadGame(action, id, 'risk');
  const side = ownSide(action, game);
  await enforceRiskDeadline(action, game);
  if (game.result) return { game, notice: { code: 'game-over' } };
  const picking = drafter(game);
  if (picking === undefined || pickNumber !== picksMade(game) || !game.offers[offer])
    return { game, notice: { code: 'stale' } };
  if (picking !== side) throw new Refusal({ code: 'not-your-pick', who: game.seats[picking].name! });
  await takeOffer(action, game, side, offer);
  return { game };
}

/** The dice are already fixed by the seed, so either player may roll. */
export async function rollRound(action: PlayerAction, id: string, round: number): Promise<Played<RiskGame>> {
  const game = await loadGame(action, id, 'risk');
  ownSide(action, game);
  await enforceRiskDeadline(action, game);
  if (game.result) return { game, notice: { code: 'game-over' } };
  if (drafter(game) !== undefined || round !== game.rounds + 1) return { game, notice: { code: 'stale' } };
  await rollRounds(action, game, 1);
  return { game };
}

/** Against the computer. */
export function rematchRisk(action: PlayerAction, game: RiskGame): Promise<RiskGame> {
  if (game.rematched) throw new Refusal('rematch-played');
  game.rematched = true;
  action.transaction.set(games, game.id, game);
  return beginRisk(action, game);
}
