import { ButtonStyle } from 'discord.js';
import { opposite, type Side } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import { retryTurn } from '../../model/battle.js';
import type { BattleGame } from '../../model/game.js';
import type { Advice, Review } from '../../model/review.js';
import { battleTitle } from '../../modes/views.js';
import { controlId } from '../controls.js';
import { namerOf } from '../figures.js';
import { chartPicture } from '../pictures/chart.js';
import { seatName } from '../seats.js';
import { bold, lines, MARKS, small } from '../text.js';
import { button, buttonRows, COLOURS, field, type View } from '../view.js';
import { adviceText } from './advice.js';
import { narrate } from './narration.js';
import { positionAt } from './position.js';

const BARS = '▁▂▃▄▅▆▇█';
const CHART_WIDTH = 30;

export function reviewView(
  t: Translator,
  game: BattleGame,
  side: Side,
  { leads, turningPoint, advice }: Review,
  mayRetry: boolean,
): View {
  const from = retryTurn(game, turnToRetry(advice, turningPoint));
  const nameOf = namerOf(t, game.setup);
  const turningField = (turn: number) =>
    field(t('review-turning-point', { turn }), narrate(t, nameOf, positionAt(game, turn).events, false));
  return {
    card: {
      title: t('review-title', { battle: battleTitle(t, game) }),
      description: adviceText(t, nameOf, side, advice),
      colour: COLOURS.grass,
      fields: [
        ...(turningPoint === undefined ? [] : [turningField(turningPoint)]),
        field(t('review-chart'), textChart(t, game, side, leads)),
      ],
      footer: mayRetry ? t('review-footer', { turn: from }) : undefined,
      scene: chartPicture(t, { leads, turningPoint }),
    },
    rows: buttonRows(
      mayRetry && button(t('battle-button-retry'), controlId('retry', game.id, from), ButtonStyle.Primary),
      button(t('battle-button-replay'), controlId('replay', game.id, from - 1, 'open')),
    ),
  };
}

function turnToRetry(advice: Advice, turningPoint = 1): number {
  if (advice.kind === 'was-winning') return Infinity;
  return 'turn' in advice ? advice.turn : turningPoint;
}

function textChart(t: Translator, game: BattleGame, side: Side, leads: number[]): string {
  const own = leads.map((lead) => (side === 0 ? lead : -lead));
  const width = Math.min(CHART_WIDTH, own.length);
  const bars = Array.from({ length: width }, (_, column) => {
    const lead = own[Math.round((column * (own.length - 1)) / Math.max(1, width - 1))]!;
    return BARS[Math.min(BARS.length - 1, Math.floor(((lead + 1) / 2) * BARS.length))];
  });
  const key = t('review-chart-key', {
    mark: MARKS[side],
    opponent: bold(seatName(t, game.seats[opposite(side)])),
    ahead: own.slice(1).filter((lead) => lead > 0).length,
    turns: own.length - 1,
  });
  return lines(`\`${bars.join('')}\``, small(key));
}
