import { ButtonStyle } from 'discord.js';
import type { Battle } from '../../engine/battle.js';
import { lineAfterSpecial } from '../../engine/line.js';
import { formName } from '../../engine/pokemon.js';
import { opposite, type Side, SIDES } from '../../engine/sides.js';
import { ATTACK, patternChoice, SPECIAL } from '../../engine/turn.js';
import { currentTurn } from '../../model/battle.js';
import type { BattleGame } from '../../model/game.js';
import { controlId } from '../controls.js';
import { puzzleBrief } from '../daily.js';
import { seatName } from '../seats.js';
import { giftNotes } from '../team.js';
import { bold, choiceName, formatRule, lines, literal, MARKS, relativeTime } from '../text.js';
import { towerScoreLine } from '../tower.js';
import { button, buttonRows, COLOURS, field, type View } from '../view.js';
import { battleScene, battleTitle, lastTurnFields, positionAt, rivalNote, sideField } from './position.js';

const HOW_TO_PLAY =
  '**Attack** strikes, and the faster Pokémon goes first. **Special** gives up your strike to reorder your line.';

export function liveBattleView(game: BattleGame): View {
  const turn = currentTurn(game);
  const position = positionAt(game, turn - 1);
  const { battle } = position;
  const isPuzzle = game.purpose.type === 'daily';
  return {
    card: {
      title: `⚔️ ${battleTitle(game)} · Turn ${turn}`,
      description: lines(...(turn === 1 ? giftNotes(game) : []), brief(game)),
      colour: game.purpose.type === 'tower' ? COLOURS.tower : COLOURS.grass,
      fields: [
        ...SIDES.map((side) => sideField(game, position, side, typeEdge(battle, side))),
        ...lastTurnFields('Last turn', position),
        field(
          'Choices',
          lines(
            turn === 1 && HOW_TO_PLAY,
            ...SIDES.map((side) => specialPreview(battle, side)),
            isPuzzle ? puzzleChoice(game, turn) : waiting(game),
          ),
        ),
      ],
      footer: formatRule(game.setup),
      scene: battleScene(game, position, turn),
    },
    rows: buttonRows(
      button('Attack', controlId('move', game.id, turn, ATTACK), ButtonStyle.Primary),
      button('Special', controlId('move', game.id, turn, SPECIAL), ButtonStyle.Success),
      isPuzzle
        ? turn > 1 && button('Start over', controlId('puzzle'))
        : button('Auto', controlId('move', game.id, turn, 'auto')),
      !isPuzzle && button('Forfeit', controlId('forfeit', game.id), ButtonStyle.Danger),
    ),
  };
}

function brief(game: BattleGame): string | undefined {
  const { purpose } = game;
  const { pilot } = game.seats[1];
  if (purpose.type === 'tower') return towerScoreLine(purpose);
  if (purpose.type === 'daily' && pilot?.kind === 'pattern') return puzzleBrief(purpose.stars, pilot.letters);
  if (purpose.type === 'retry')
    return "-# The computer repeats your opponent's choices, then attacks. Nothing is won or lost.";
  return rivalNote(game);
}

/** Spares a newcomer from knowing the type chart by heart. */
function typeEdge({ sides, chart }: Battle, side: Side): string | false {
  const [own, foe] = [sides[side].line[0]!, sides[opposite(side)].line[0]!];
  const factor = chart.effectiveness[own.typeIndex]![foe.typeIndex]!;
  return factor !== 1 && `🎯 ${literal(own.species.type)} does **×${factor}** to ${literal(foe.species.type)}`;
}

function specialPreview(battle: Battle, side: Side): string {
  const { line } = battle.sides[side];
  const after = lineAfterSpecial(battle.sides[side], battle);
  const next = after[0]!;
  if (next !== line[0])
    return `${MARKS[side]} Special would bring in ${bold(formName(next))} (${literal(next.species.type)})`;
  const isIdle = after.every((fighter, place) => fighter === line[place]);
  return `${MARKS[side]} Special would keep ${bold(formName(next))}${isIdle ? ', and move nobody' : ' in front'}`;
}

/** Says who has chosen, and never what. */
function waiting(game: BattleGame): string {
  const players = SIDES.filter((side) => !game.seats[side].pilot).map((side) => {
    const status = game.pending[side] ? 'has chosen ✅' : game.auto[side] ? 'is on Auto' : 'is choosing…';
    return `${MARKS[side]} ${bold(seatName(game.seats[side]))} ${status}`;
  });
  return lines(...players, game.deadline !== undefined && `-# Auto takes over ${relativeTime(game.deadline)}`);
}

function puzzleChoice({ seats: [, seat] }: BattleGame, turn: number): string | false {
  const { pilot } = seat;
  const name = seatName(seat);
  return (
    pilot?.kind === 'pattern' &&
    `${MARKS[1]} ${bold(name)} will choose **${choiceName(patternChoice(pilot.letters, turn - 1))}** this turn.`
  );
}
