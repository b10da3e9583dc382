import type { BattleSetup } from '../../engine/battle.js';
import type { Pair } from '../../engine/sides.js';
import type { Choices } from '../../engine/turn.js';
import type { BattleGame, Challenge } from '../../model/game.js';
import type { Site } from '../../model/place.js';
import { playerIn, type Seat } from '../../model/seat.js';
import { factsOf, type Purpose } from '../../modes/records.js';
import { showingShinies } from '../collection/line-up.js';
import type { PlayerAction } from '../core/action.js';
import { newGame, type Origin, restartClock } from '../core/games.js';
import { registerGame } from '../core/retention.js';
import { editTrainer } from '../players/trainers.js';
import { turnSecondsHere } from '../servers/settings.js';
import { liveBattlesOf } from './live.js';
import { playReadyTurns } from './play.js';

export interface BattlePlan {
  purpose: Purpose;
  seats: Pair<Seat>;
  setup: BattleSetup;
  instant?: boolean;
  gifted?: Pair<boolean>;
  /** Turns already played. */
  choices?: Choices;
  /** For a mode that has noted the id in a record of its own. */
  id?: string;
  /** For a battle that belongs to something with a language of its own. */
  language?: string;
  /** For one that began somewhere other than where the caller is. */
  site?: Site;
}

export function beginBattle(action: PlayerAction, plan: BattlePlan): Promise<BattleGame> {
  const language = factsOf(plan.purpose).private ? action.language : plan.language;
  return begin(action, plan, { from: 'player', id: plan.id, language, site: plan.site });
}

/** The battle takes the place of the challenge. */
export function beginAcceptedBattle(
  action: PlayerAction,
  challenge: Challenge,
  teams: Pick<BattlePlan, 'purpose' | 'setup' | 'gifted'>,
): Promise<BattleGame> {
  const { seats, terms } = challenge;
  return begin(
    action,
    { ...teams, seats, instant: terms.game === 'pokemon' && terms.instant },
    { from: 'challenge', challenge },
  );
}

async function begin(action: PlayerAction, plan: BattlePlan, origin: Origin): Promise<BattleGame> {
  const { purpose, seats, setup, instant = false } = plan;
  const facts = factsOf(purpose);
  const game: BattleGame = {
    kind: 'battle',
    ...newGame(action, origin),
    seed: action.newSeed(),
    purpose,
    seats,
    setup: await showingShinies(action, seats, setup),
    instant,
    choices: plan.choices ?? ['', ''],
    pending: [null, null],
    auto: [instant, instant],
    gifted: plan.gifted ?? [false, false],
    turnSeconds: instant || facts.clock === 'never' ? undefined : await turnSecondsHere(action),
  };
  await registerGame(action, game);
  for (const member of seats.map(playerIn)) {
    if (!member) continue;
    const trainer = await editTrainer(action, member.id);
    if (!trainer.hasBattled) game.debut = trainer.hasBattled = true;
    if (!facts.mustEnd) continue;
    const live = await liveBattlesOf(action, member.id);
    trainer.liveBattles = [...live.map(({ id }) => id), game.id];
  }
  if (facts.clock === 'at-once') restartClock(action, game);
  await playReadyTurns(action, game);
  return game;
}
