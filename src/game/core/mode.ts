import type { BattleOf } from '../../model/battle.js';
import type { BattleGame, Game } from '../../model/game.js';
import type { ModeName } from '../../modes/records.js';
import type { Started } from '../battle/live.js';
import type { PersonalData } from './personal-data.js';
import type { Action, GameService, PlayerAction } from './service.js';
import type { BattleEnding } from './settle.js';

/** What a mode does when the service calls on it. What is true of its battles is in `ModeFacts`. */
export interface Mode<M extends ModeName> {
  /** Applies a result to the mode's own records, in the commit that ends the battle. It may add to the purpose. */
  onEnd?(action: Action, game: BattleOf<M>, ending: BattleEnding): Promise<void>;
  /** Hears of a player's move before it is played. */
  onMove?(action: PlayerAction, game: BattleOf<M>): Promise<void>;
  /** Answers the caller's press of Rematch on a finished battle. `replacing` is as in `SoloRequest`. */
  rematch?(action: PlayerAction, game: BattleOf<M>, replacing?: string): Promise<Started<Game>>;
  /** Does what `checkDeadline` finds due on a record that was given to `watchClock`, and says when to call again, if ever. */
  checkClock?(action: Action, id: string): Promise<number | undefined>;
  /** Hears of a ban from a server, in the commit that makes it. */
  onBan?(action: Action, serverId: string, userId: string): Promise<void>;
  /** What `/battle resume` should offer beyond the caller's live battles. */
  resumable?(action: PlayerAction): Promise<BattleGame[]>;
  /** Whether the caller's review of a finished battle must keep to its turning point, and name no better choice. */
  withholdsAdvice?(action: PlayerAction, game: BattleOf<M>): Promise<boolean>;
  /** Called every minute in one process, to make shared records ahead of need and drop old ones. */
  upkeep?(service: GameService): Promise<void>;
  /** Whatever the mode keeps on a user outside their trainer and their games. */
  data?: PersonalData;
}

export type Modes = { [M in ModeName]: Mode<M> };

export function modeOf({ modes }: Action, game: BattleGame): Mode<ModeName> {
  return modes[game.purpose.type] as Mode<ModeName>;
}
