import { ButtonStyle } from 'discord.js';
import type { BattleEvent } from '../../engine/events.js';
import { SIDES } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { BattleGame } from '../../model/game.js';
import { battleTitle } from '../../modes/views.js';
import { controlId } from '../controls.js';
import { namerOf } from '../figures.js';
import { sideName } from '../seats.js';
import { lines } from '../text.js';
import { button, buttonRows, COLOURS, field, pager, type View } from '../view.js';
import { battleVerdict, picturedWinner } from './finished.js';
import { narrate } from './narration.js';
import { positionAt } from './position.js';
import { battleScene, fighterLines } from './sides.js';

const TURNS_A_PAGE = 6;

export function battleLogView(t: Translator, game: BattleGame, wanted: number): View {
  const turns = game.choices[0].length;
  const last = Math.max(0, Math.ceil(turns / TURNS_A_PAGE) - 1);
  const page = Math.min(wanted, last);
  const from = page * TURNS_A_PAGE;
  const nameOf = namerOf(t, game.setup);
  const byTurn: BattleEvent[][] = [];
  for (const event of positionAt(game, Math.min(turns, from + TURNS_A_PAGE), from).events) {
    if (event.type === 'turn') byTurn.push([]);
    byTurn.at(-1)!.push(event);
  }
  return {
    card: {
      title: t('log-title', { battle: battleTitle(t, game) }),
      description: lines(
        t('log-players', { red: sideName(t, game, 0), blue: sideName(t, game, 1) }),
        page === last && outcome(t, game),
      ),
      colour: COLOURS.grey,
      fields: byTurn.map((events, index) =>
        field(t('battle-turn', { turn: from + index + 1 }), narrate(t, nameOf, events, false)),
      ),
      footer: t('page-of', { page: page + 1, pages: last + 1 }),
    },
    rows: buttonRows(...pager(t, page, last, (to, via) => controlId('log', game.id, to, via))),
  };
}

/** The battle as it stood after `wanted` turns. */
export function replayView(t: Translator, game: BattleGame, wanted: number, mayRetry: boolean): View {
  const turns = game.choices[0].length;
  const turn = Math.min(wanted, turns);
  const nameOf = namerOf(t, game.setup);
  const position = positionAt(game, turn);
  return {
    card: {
      title: t('replay-title', { battle: battleTitle(t, game) }),
      description: lines(
        turn === 0 && t('replay-line-up'),
        turn === turns && outcome(t, game),
        ...SIDES.map((side) => fighterLines(t, position, side, true)),
      ),
      colour: COLOURS.grey,
      fields: turn === 0 ? [] : [field(t('battle-turn', { turn }), narrate(t, nameOf, position.events, true))],
      footer: turn === 0 ? t('replay-before', { turns }) : t('replay-after', { turn, turns }),
      scene: battleScene(
        t,
        game,
        position,
        Math.max(1, turn),
        turn === turns ? picturedWinner(game.result) : undefined,
      ),
    },
    rows: buttonRows(
      ...pager(t, turn, turns, (to, via) => controlId('replay', game.id, to, via)),
      mayRetry &&
        turn < turns &&
        button(t('battle-button-retry'), controlId('retry', game.id, turn + 1), ButtonStyle.Primary),
    ),
  };
}

function outcome(t: Translator, game: BattleGame): string | undefined {
  return game.result && battleVerdict(t, game, game.result);
}
