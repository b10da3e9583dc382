import type { Translator } from '../i18n/translator.js';
import type { BattleGame, Game, RiskGame } from '../model/game.js';
import { finishedBattleView } from './battle/finished.js';
import { liveBattleView } from './battle/live.js';
import { challengeView } from './challenge.js';
import { rewardLines } from './collection/rewards.js';
import { riskView } from './risk/match.js';
import { lines } from './text.js';
import type { View } from './view.js';

/** A game's one message, as the game now stands. */
export function gameView(t: Translator, game: Game): View {
  if (game.kind === 'challenge') return challengeView(t, game);
  const view = playView(t, game);
  const rewards = game.result ? rewardLines(t, game, game.result) : [];
  if (view.card && rewards.length > 0) view.card.description = lines(view.card.description, ...rewards);
  return view;
}

function playView(t: Translator, game: BattleGame | RiskGame): View {
  if (game.kind === 'risk') return riskView(t, game);
  return game.result ? finishedBattleView(t, game, game.result) : liveBattleView(t, game);
}
