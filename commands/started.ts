import { type Answer, showGame } from '../src/discord/routing/answer.js';
import type { Started } from '../src/game/core/played.js';
import type { Game } from '../src/model/game.js';
import { unfinishedBattleView } from '../src/views/players/resume.js';

/** The game that was asked for, or else a choice. `insteadId` makes the button that forfeits a battle and asks again. */
export function showStarted(started: Started<Game>, insteadId: (replacing: string) => string): Answer {
  const { game, isInTheWay } = started;
  if (!isInTheWay) return showGame('public', started);
  return { to: 'private', view: (t) => unfinishedBattleView(t, game, insteadId(game.id)) };
}
