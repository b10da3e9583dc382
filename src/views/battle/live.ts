import { ButtonStyle } from 'discord.js';
import { type Side, SIDES } from '../../engine/sides.js';
import { ATTACK, SPECIAL } from '../../engine/turn.js';
import type { Translator } from '../../i18n/translator.js';
import { currentTurn, hasOutlook, isSkipping, isVoidWithout } from '../../model/battle.js';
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
import { outlookLines } from './outlook.js';
import { recapPosition } from './position.js';
import { recap } from './recap.js';
import { battleScene, fighterLines, inLine, rivalNote } from './sides.js';

/** What the next choice needs, on one screen of a phone. Details has the rest. */
export function liveBattleView(t: Translator, game: BattleGame): View {
  const turn = currentTurn(game);
  const position = recapPosition(game);
  const mode = modeViewOf(game);
  const ownButtons = mode.buttons?.(t, game);
  const foeChoice = mode.foeChoice?.(game);
  const isFirst = turn === 1;
  const above = [...(isFirst ? giftNotes(t, game) : []), mode.brief?.(t, game), rivalNote(t, game)];
  const below = [
    ...recap(t, namerOf(t, game.setup), position.events),
    ...(hasOutlook(game) ? outlookLines(t, game, position.battle) : forecastLines(t, position.battle, foeChoice)),
    isFirst && !mode.teaches && (!foeChoice || game.debut) && small(howToPlay(t, game, !ownButtons)),
    mode.prompt?.(t, game) ?? (!foeChoice && waiting(t, game)),
  ];
  const showsLines = mode.showsLines ?? false;
  const choices = [
    button(t('choice-attack'), controlId('move', game.id, turn, ATTACK), ButtonStyle.Primary),
    button(t('choice-special'), controlId('move', game.id, turn, SPECIAL), ButtonStyle.Success),
    hasOutlook(game) && button(t('battle-button-skip'), controlId('move', game.id, turn, 'skip')),
  ];
  const others = [
    ...(ownButtons ?? [
      button(t('battle-button-auto'), controlId('move', game.id, turn, 'auto')),
      button(t('battle-button-forfeit'), controlId('forfeit', game.id), ButtonStyle.Danger),
    ]),
    detailsButton(t, game),
  ];
  return {
    card: {
      title: `⚔️ ${dotted(battleTitle(t, game), t('battle-turn', { turn }))}`,
      description: lines(...above, ...SIDES.map((side) => showsLines && inLine(t, position, side)), ...below),
      withoutScene: () =>
        lines(...above, ...SIDES.map((side) => fighterLines(t, position, side, showsLines)), ...below),
      colour: mode.colour ?? COLOURS.grass,
      scene: battleScene(t, game, position, turn),
    },
    // Two rows of three fit a phone in every language.
    rows: hasOutlook(game) ? [...buttonRows(...choices), ...buttonRows(...others)] : buttonRows(...choices, ...others),
  };
}

function howToPlay(t: Translator, game: BattleGame, hasAuto: boolean): string {
  return paragraph(
    t('battle-how-to-play'),
    hasOutlook(game) && t('battle-how-skip-plays'),
    hasAuto && t('battle-how-auto-plays', { alone: game.seats.some(({ ai }) => ai) }),
    game.debut && t('lesson-invitation'),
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

function statusOf(game: BattleGame, side: Side): 'chosen' | 'late' | 'auto' | 'skipping' | 'choosing' {
  const { pending, auto, timedOut } = game;
  if (pending[side]) return 'chosen';
  if (timedOut?.[side]) return 'late';
  if (isSkipping(game, side)) return 'skipping';
  return auto[side] ? 'auto' : 'choosing';
}
