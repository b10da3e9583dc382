import { ButtonStyle } from 'discord.js';
import type { BattleEvent } from '../../engine/events.js';
import { SIDES } from '../../engine/sides.js';
import type { BattleGame } from '../../model/game.js';
import { controlId } from '../controls.js';
import { verdict } from '../results.js';
import { seatName } from '../seats.js';
import { bold, lines, MARKS, plural } from '../text.js';
import { button, buttonRows, COLOURS, field, pager, type View } from '../view.js';
import { narrate } from './narration.js';
import { battleScene, battleTitle, lastTurnFields, positionAt, sideField } from './position.js';

const TURNS_A_PAGE = 6;

export function battleLogView(game: BattleGame, wanted: number): View {
  const turns = game.choices[0].length;
  const last = Math.max(0, Math.ceil(turns / TURNS_A_PAGE) - 1);
  const page = Math.min(wanted, last);
  const from = page * TURNS_A_PAGE;
  const byTurn: BattleEvent[][] = [];
  for (const event of positionAt(game, Math.min(turns, from + TURNS_A_PAGE), from).events) {
    if (event.type === 'turn') byTurn.push([]);
    byTurn.at(-1)!.push(event);
  }
  return {
    card: {
      title: `📜 Log · ${battleTitle(game)}`,
      description: lines(
        SIDES.map((side) => `${MARKS[side]} ${bold(seatName(game.seats[side]))}`).join(' against '),
        page === last && outcome(game),
      ),
      colour: COLOURS.grey,
      fields: byTurn.map((events, index) => field(`Turn ${from + index + 1}`, narrate(events, false))),
      footer: `Page ${page + 1} of ${last + 1}`,
    },
    rows: buttonRows(...pager(page, last, (to, via) => controlId('log', game.id, to, via))),
  };
}

/** The battle as it stood after `wanted` turns. */
export function replayView(game: BattleGame, wanted: number, isPlayer: boolean): View {
  const turns = game.choices[0].length;
  const turn = Math.min(wanted, turns);
  const position = positionAt(game, turn);
  return {
    card: {
      title: `🎞️ Replay · ${battleTitle(game)}`,
      description: lines(turn === 0 && 'The teams line up.', turn === turns && outcome(game)),
      colour: COLOURS.grey,
      fields: [...SIDES.map((side) => sideField(game, position, side)), ...lastTurnFields(`Turn ${turn}`, position)],
      footer: turn === 0 ? `Before turn 1 of ${turns}` : `After turn ${turn} of ${turns}`,
      scene: battleScene(game, position, Math.max(1, turn), turn === turns ? game.result?.winner : undefined),
    },
    rows: buttonRows(
      ...pager(turn, turns, (to, via) => controlId('replay', game.id, to, via)),
      isPlayer && turn < turns && button('Retry from here', controlId('retry', game.id, turn + 1), ButtonStyle.Primary),
    ),
  };
}

function outcome(game: BattleGame): string | undefined {
  return game.result && verdict(game, game.result, plural(game.choices[0].length, 'turn'));
}
