import { SIDES } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { BattleGame, Result } from '../../model/game.js';
import { factsOf } from '../../model/modes/index.js';
import { controlId } from '../controls.js';
import { battleTitle, modeViewOf } from '../modes/index.js';
import { giftNotes } from '../players/team.js';
import { forfeitVerdict, logButton, ratingLines, rematchButton } from '../results.js';
import { seatName } from '../seats.js';
import { bold, lines } from '../text.js';
import { button, type Button, buttonRows, COLOURS, field, type View } from '../view.js';
import { knockouts } from './knockouts.js';
import { positionAt } from './position.js';
import { battleScene, lastTurnFields, rivalNote, sideField } from './sides.js';

export function finishedBattleView(t: Translator, game: BattleGame, result: Result): View {
  const turns = game.choices[0].length;
  const position = positionAt(game, turns, game.instant ? 0 : undefined);
  const ending = modeViewOf(game).ending?.(t, game, result);
  const facts = factsOf(game.purpose);
  const outcome = lines(ending?.text, ...ratingLines(t, game, result));
  return {
    card: {
      title: `🏁 ${battleTitle(t, game)}`,
      description: lines(
        battleVerdict(t, game, result),
        rivalNote(t, game),
        ...(game.instant ? giftNotes(t, game) : []),
      ),
      colour: result.winner === null || game.seats[result.winner].pilot ? COLOURS.grey : COLOURS.gold,
      fields: [
        ...SIDES.map((side) => sideField(t, game, position, side)),
        ...(game.instant ? [field(t('battle-knockouts'), lines(...knockouts(t, position.events)))] : []),
        ...lastTurnFields(t, t('battle-last-turn'), position),
        ...(outcome ? [field(t('result-heading'), outcome)] : []),
      ],
      scene: battleScene(t, game, position, turns, result.winner),
    },
    rows: buttonRows(
      ...(ending?.buttons ?? []),
      facts.rematch && rematchButton(t, game),
      ...(facts.reviewable ? analysisButtons(t, game) : []),
    ),
  };
}

export function battleVerdict(t: Translator, game: BattleGame, { winner, forfeit }: Result): string {
  const turns = game.choices[0].length;
  if (winner === null) return t('battle-drawn', { turns });
  if (forfeit) return forfeitVerdict(t, game, winner);
  return t('battle-won', { winner: bold(seatName(t, game.seats[winner])), turns });
}

export function analysisButtons(t: Translator, game: BattleGame): Button[] {
  return [
    logButton(t, game),
    button(t('battle-button-review'), controlId('review', game.id)),
    button(t('battle-button-replay'), controlId('replay', game.id, 0, 'open')),
  ];
}
