import { ButtonStyle } from 'discord.js';
import { opposite } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import { currentTurn } from '../../model/battle.js';
import { type Game, isDuel, sideOf } from '../../model/game.js';
import { battleTitle } from '../../modes/views.js';
import { controlId } from '../controls.js';
import { seatName } from '../seats.js';
import { bold, clockTime, dotted, lines, relativeTime, small } from '../text.js';
import { button, buttonRows, COLOURS, type View } from '../view.js';
import { unfinishedView } from './unfinished.js';

/** The games that a player has under way, with a button for each. */
export function resumeView(t: Translator, userId: string, games: Game[]): View {
  const entries = games.map((game, index) => {
    const foe = game.seats[opposite(sideOf(game, userId) ?? 0)];
    const against = t('resume-against', { name: bold(seatName(t, foe)) });
    const when = isDuel(game) ? relativeTime : clockTime;
    const name = isDuel(game)
      ? t(sideOf(game, userId) === 1 ? 'duel-resume-yours' : 'duel-resume-theirs')
      : nameOf(t, game);
    const clock = game.deadline !== undefined && t('resume-deadline', { when: when(game.deadline) });
    return lines(dotted(`**${t.number(index + 1)}**`, name), small(dotted(against, clock)));
  });
  const buttons = games.map(({ id }, index) =>
    button(
      t('resume-button', { number: index + 1 }),
      controlId('resume', id),
      index === 0 ? ButtonStyle.Primary : undefined,
    ),
  );
  return {
    card: { title: t('resume-title'), description: lines(...entries), colour: COLOURS.grey },
    rows: buttonRows(...buttons),
  };
}

export function nameOf(t: Translator, game: Game): string {
  return game.kind === 'battle'
    ? t('resume-battle', { title: battleTitle(t, game), turn: currentTurn(game) })
    : t(`resume-${game.kind}`);
}

export function unfinishedBattleView(t: Translator, game: Game, insteadId: string): View {
  return unfinishedView(
    t,
    t('unfinished-battle', { battle: nameOf(t, game) }),
    controlId('resume', game.id),
    button(t('unfinished-button-instead'), insteadId, ButtonStyle.Danger),
  );
}
