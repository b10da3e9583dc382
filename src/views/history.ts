import { opposite } from '../engine/sides.js';
import { type BattleGame, type RiskGame, sideOf } from '../model/game.js';
import { createdAt } from '../model/game-id.js';
import { analysisButtons } from './battle/finished.js';
import { battleTitle } from './battle/position.js';
import { controlId } from './controls.js';
import { riskLogButton } from './risk/match.js';
import { seatName } from './seats.js';
import { bold, lines, relativeTime } from './text.js';
import { buttonRows, COLOURS, menuRows, type View } from './view.js';

export function historyView(userId: string, games: (BattleGame | RiskGame)[], selectedId?: string): View {
  const selected = games.find(({ id }) => id === selectedId) ?? games[0];
  if (!selected)
    return { content: 'You have no finished games yet. Start one with `/practice`, `/tower climb` or `/risk`.' };
  const entries = games.map((game, index) => {
    const side = sideOf(game, userId) ?? 0;
    const seat = game.seats[opposite(side)];
    const winner = game.result?.winner;
    return {
      game,
      lead: `${index + 1} · ${winner === null ? 'Drew with' : winner === side ? 'Beat' : 'Lost to'}`,
      foe: seat.pilot && seat.userId !== undefined ? `${seat.name}'s team` : seatName(seat),
      kind: game.kind === 'risk' ? 'Risk' : battleTitle(game),
    };
  });
  return {
    card: {
      title: '📚 Your recent games',
      description: lines(
        ...entries.map(
          ({ game, lead, foe, kind }) =>
            `${game === selected ? '▶ ' : ''}${lead} ${bold(foe)}\n-# ${kind} · ${relativeTime(createdAt(game.id))}`,
        ),
      ),
      colour: COLOURS.grey,
      footer: 'The buttons open the game marked ▶. Choose another from the menu.',
    },
    rows: [
      ...menuRows(
        controlId('history'),
        'Choose a game',
        entries.map(({ game, lead, foe, kind }) => ({
          label: `${lead} ${foe}`,
          description: kind,
          value: game.id,
          default: game === selected,
        })),
      ),
      ...buttonRows(...(selected.kind === 'risk' ? [riskLogButton(selected)] : analysisButtons(selected))),
    ],
  };
}
