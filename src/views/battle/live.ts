import { ButtonStyle } from 'discord.js';
import { type Side, SIDES } from '../../engine/sides.js';
import { ATTACK, SPECIAL } from '../../engine/turn.js';
import type { Translator } from '../../i18n/translator.js';
import { currentTurn, isVoidWithout } from '../../model/battle.js';
import type { BattleGame } from '../../model/game.js';
import { battleTitle, modeViewOf } from '../../modes/views.js';
import { controlId } from '../controls.js';
import { namerOf } from '../figures.js';
import { giftNotes } from '../players/team.js';
import { detailsButton } from '../results.js';
import { sideName } from '../seats.js';
import { clockTime, dotted, lines, paragraph, small } from '../text.js';
import { button, buttonRows, COLOURS, type View } from '../view.js';
import { forecastLines } from './forecast.js';
import { lastTurnOf, positionAt } from './position.js';
import { recap } from './recap.js';
import { battleScene, fighterLines, rivalNote } from './sides.js';

/** What the next choice needs, on one screen of a phone. Details has the rest. */
export function liveBattleView(t: Translator, game: BattleGame): View {
  const turn = currentTurn(game);
  const position = positionAt(game, turn - 1);
  const mode = modeViewOf(game);
  const ownButtons = mode.buttons?.(t, game);
  const foeChoice = mode.foeChoice?.(game);
  const isFirst = turn === 1;
  return {
    card: {
      title: `⚔️ ${dotted(battleTitle(t, game), t('battle-turn', { turn }))}`,
      description: lines(
        ...(isFirst ? giftNotes(t, game) : []),
        mode.brief?.(t, game),
        rivalNote(t, game),
        ...SIDES.map((side) => fighterLines(t, position, side, mode.showsLines ?? false)),
        ...recap(t, namerOf(t, game.setup), lastTurnOf(position)),
        ...forecastLines(t, position.battle, foeChoice),
        isFirst && !mode.teaches && (!foeChoice || game.debut) && small(howToPlay(t, game, !ownButtons)),
        mode.prompt?.(t, game) ?? (!foeChoice && waiting(t, game)),
      ),
      colour: mode.colour ?? COLOURS.grass,
      scene: battleScene(t, game, position, turn),
    },
    rows: buttonRows(
      button(t('choice-attack'), controlId('move', game.id, turn, ATTACK), ButtonStyle.Primary),
      button(t('choice-special'), controlId('move', game.id, turn, SPECIAL), ButtonStyle.Success),
      ...(ownButtons ?? [
        button(t('battle-button-auto'), controlId('move', game.id, turn, 'auto')),
        button(t('battle-button-forfeit'), controlId('forfeit', game.id), ButtonStyle.Danger),
      ]),
      detailsButton(t, game),
    ),
  };
}

function howToPlay(t: Translator, { seats, debut }: BattleGame, hasAuto: boolean): string {
  const alone = seats.some(({ ai }) => ai);
  return paragraph(
    t('battle-how-to-play'),
    hasAuto && t('battle-how-auto-plays', { alone }),
    debut && t('lesson-invitation'),
  );
}

/** Says who has chosen, and never what. */
function waiting(t: Translator, game: BattleGame): string {
  const players = SIDES.map((side) => {
    const player = sideName(t, game, side);
    return game.seats[side].ai ? player : t('battle-status', { player, status: statusOf(game, side) });
  });
  const next = SIDES.some((side) => isVoidWithout(game, side)) ? 'battle-void-deadline' : 'battle-deadline';
  return lines(dotted(...players), game.deadline !== undefined && small(t(next, { when: clockTime(game.deadline) })));
}

function statusOf({ pending, auto, timedOut }: BattleGame, side: Side): 'chosen' | 'late' | 'auto' | 'choosing' {
  if (pending[side]) return 'chosen';
  if (timedOut?.[side]) return 'late';
  return auto[side] ? 'auto' : 'choosing';
}
