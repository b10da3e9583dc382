import { opposite } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import { playedAt, secretOf } from '../../model/battle.js';
import { type BattleGame, type RiskGame, sideOf } from '../../model/game.js';
import { battleTitle } from '../../modes/views.js';
import { analysisButtons } from '../battle/finished.js';
import { controlId } from '../controls.js';
import { refusalView } from '../reasons.js';
import { logButton } from '../results.js';
import { seatName } from '../seats.js';
import { bold, dotted, isolated, lines, relativeTime, small } from '../text.js';
import { buttonRows, COLOURS, menuRows, type View } from '../view.js';

type Finished = BattleGame | RiskGame;

export function historyView(
  t: Translator,
  userId: string,
  { games, now }: { games: Finished[]; now: number },
  selectedId?: string,
): View {
  const selected = games.find(({ id }) => id === selectedId) ?? games[0];
  if (!selected) return { content: t('history-empty') };
  const secret = secretOf(selected, now);
  const whySealed = secret && !secret.playersMayRead && refusalView(t, { code: secret.refusal }).content;
  const buttons = selected.kind === 'risk' ? [logButton(t, selected)] : analysisButtons(t, selected);
  const entry = (game: Finished, index: number, styled: (name: string) => string): string =>
    dotted(String(index + 1), outcomeFor(t, userId, game, styled));
  const kindOf = (game: Finished): string => (game.kind === 'risk' ? t('risk-name') : battleTitle(t, game));
  return {
    card: {
      title: t('history-title'),
      description: lines(
        ...games.flatMap((game, index) => [
          `${game === selected ? '▶ ' : ''}${entry(game, index, bold)}`,
          small(dotted(kindOf(game), relativeTime(playedAt(game)))),
        ]),
        whySealed,
      ),
      colour: COLOURS.grey,
      footer: t('history-footer'),
    },
    rows: [
      ...menuRows(
        controlId('history'),
        t('history-menu'),
        games.map((game, index) => ({
          label: entry(game, index, isolated),
          description: kindOf(game),
          value: game.id,
          default: game === selected,
        })),
      ),
      ...(whySealed ? [] : buttonRows(...buttons)),
    ],
  };
}

function outcomeFor(t: Translator, userId: string, game: Finished, styled: (name: string) => string): string {
  const side = sideOf(game, userId) ?? 0;
  const foe = game.seats[opposite(side)];
  const winner = game.result?.winner;
  if (game.result?.void) return t('history-entry-void', { opponent: styled(seatName(t, foe)) });
  return t(foe.ai && foe.userId !== undefined ? 'history-entry-borrowed' : 'history-entry', {
    outcome: winner === null ? 'drew' : winner === side ? 'won' : 'lost',
    opponent: styled(seatName(t, foe)),
  });
}
