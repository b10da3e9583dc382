import { ButtonStyle } from 'discord.js';
import { opposite, type Side } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import { retryTurn } from '../../model/battle.js';
import type { BattleGame } from '../../model/game.js';
import { keyTurn, type Review } from '../../model/review.js';
import { battleTitle } from '../../modes/views.js';
import { controlId } from '../controls.js';
import { namerOf } from '../figures.js';
import { chartPicture } from '../pictures/chart.js';
import { seatName } from '../seats.js';
import { bold, lines, MARKS, paragraph, small } from '../text.js';
import { button, buttonRows, COLOURS, type View } from '../view.js';
import { adviceText, namesItsTurn } from './advice.js';

/** It tells of one turn: the first line, the star on the chart, Retry and Replay all name it. */
export function reviewView(t: Translator, game: BattleGame, side: Side, review: Review, mayRetry: boolean): View {
  const { leads, advice } = review;
  const star = keyTurn(review);
  const from = retryTurn(game, star ?? 1);
  const nameOf = namerOf(t, game.setup);
  const turningPoint = star !== undefined && !namesItsTurn(advice) && t('review-turning-point', { turn: star });
  const story = lines(turningPoint, adviceText(t, nameOf, side, advice, from));
  return {
    card: {
      title: t('review-title', { battle: battleTitle(t, game) }),
      description: lines(paragraph(star !== undefined && '⭐', story), small(whoWasAhead(t, game, side, leads))),
      colour: COLOURS.grass,
      footer: mayRetry ? t('review-footer', { turn: from }) : undefined,
      scene: chartPicture(t, { leads, star }),
    },
    rows: buttonRows(
      mayRetry && button(t('battle-button-retry'), controlId('retry', game.id, from), ButtonStyle.Primary),
      button(t('battle-button-replay'), controlId('replay', game.id, from - 1, 'open')),
    ),
  };
}

function whoWasAhead(t: Translator, game: BattleGame, side: Side, leads: number[]): string {
  const turns = leads.slice(1);
  return t('review-chart-key', {
    mark: MARKS[side],
    opponent: bold(seatName(t, game.seats[opposite(side)])),
    ahead: turns.filter((lead) => (side === 0 ? lead > 0 : lead < 0)).length,
    turns: turns.length,
  });
}
