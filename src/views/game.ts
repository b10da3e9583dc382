import type { Game } from '../model/game.js';
import { finishedBattleView } from './battle/finished.js';
import { liveBattleView } from './battle/live.js';
import { challengeView } from './challenge.js';
import { riskView } from './risk/match.js';
import type { View } from './view.js';

/** A game's one message, as the game now stands. */
export function gameView(game: Game): View {
  if (game.kind === 'challenge') return challengeView(game);
  if (game.kind === 'risk') return riskView(game);
  return game.result ? finishedBattleView(game, game.result) : liveBattleView(game);
}
