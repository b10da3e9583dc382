import { ButtonStyle } from 'discord.js';
import { SIDES } from '../../engine/sides.js';
import type { BattleGame, Result } from '../../model/game.js';
import { controlId } from '../controls.js';
import { puzzleEnding } from '../daily.js';
import { type Ending, ratingLines, verdict } from '../results.js';
import { giftNotes } from '../team.js';
import { lines, plural } from '../text.js';
import { towerEnding } from '../tower.js';
import { type Button, button, buttonRows, COLOURS, field, type View } from '../view.js';
import { knockouts } from './narration.js';
import { battleScene, battleTitle, lastTurnFields, positionAt, rivalNote, sideField } from './position.js';

export function finishedBattleView(game: BattleGame, result: Result): View {
  const turns = game.choices[0].length;
  const position = positionAt(game, turns, game.instant ? 0 : undefined);
  const { text, buttons } = endingOf(game, result);
  const outcome = lines(text, ...ratingLines(game, result));
  return {
    card: {
      title: `🏁 ${battleTitle(game)}`,
      description: lines(
        verdict(game, result, plural(turns, 'turn')),
        rivalNote(game),
        ...(game.instant ? giftNotes(game) : []),
      ),
      colour: result.winner === null || game.seats[result.winner].pilot ? COLOURS.grey : COLOURS.gold,
      fields: [
        ...SIDES.map((side) => sideField(game, position, side)),
        ...(game.instant ? [field('Knockouts', lines(...knockouts(position.events)))] : []),
        ...lastTurnFields('Last turn', position),
        ...(outcome ? [field('Result', outcome)] : []),
      ],
      scene: battleScene(game, position, turns, result.winner),
    },
    rows: buttonRows(...buttons),
  };
}

export function analysisButtons({ id }: BattleGame): Button[] {
  return [
    button('Log', controlId('log', id, 0, 'open')),
    button('Review', controlId('review', id)),
    button('Replay', controlId('replay', id, 0, 'open')),
  ];
}

function endingOf(game: BattleGame, result: Result): Ending {
  const { purpose } = game;
  if (purpose.type === 'daily') return puzzleEnding(result.winner === 0, purpose.solve);
  const { text, buttons }: Ending =
    purpose.type === 'tower'
      ? towerEnding(game, purpose)
      : { buttons: [button('Rematch', controlId('rematch', game.id), ButtonStyle.Primary)] };
  return { text, buttons: [...buttons, ...analysisButtons(game)] };
}
