import type { Translator } from '../i18n/translator.js';
import type { Game } from '../model/game.js';
import { finishedBattleView } from './battle/finished.js';
import { liveBattleView } from './battle/live.js';
import { challengeView } from './modes/challenge/invitation.js';
import { riskView } from './risk/match.js';
import type { View } from './view.js';

/** A game's one message, as the game now stands. */
export function gameView(t: Translator, game: Game): View {
  if (game.kind === 'challenge') return challengeView(t, game);
  if (game.kind === 'risk') return riskView(t, game);
  return game.result ? finishedBattleView(t, game, game.result) : liveBattleView(t, game);
}
