import { type APIEmbedField, ButtonStyle } from 'discord.js';
import type { Battle } from '../../engine/battle.js';
import { lineAfterSpecial } from '../../engine/line.js';
import { formName } from '../../engine/pokemon.js';
import { type Side, SIDES } from '../../engine/sides.js';
import { ATTACK, SPECIAL } from '../../engine/turn.js';
import { currentTurn } from '../../game/battle/moves.js';
import type { BattleGame } from '../../store/tables/game.js';
import { controlId } from '../controls.js';
import { puzzleBrief } from '../daily.js';
import { headline, statLine } from '../figures.js';
import { giftNotes } from '../team.js';
import { bold, formatRule, lines, MARKS, relativeTime, shownHp } from '../text.js';
import { towerScoreLine } from '../tower.js';
import { button, buttonRows, COLOURS, field, type View } from '../view.js';
import { narrate } from './narration.js';
import { battleScene, battleTitle, positionAt, sideField } from './position.js';

export function liveBattleView(game: BattleGame): View {
  const turn = currentTurn(game);
  const { battle, events } = positionAt(game, turn - 1);
  const isPuzzle = game.purpose.type === 'daily';
  return {
    card: {
      title: `⚔️ ${battleTitle(game)} · Turn ${turn}`,
      description: lines(
        ...(turn === 1 ? giftNotes(game) : []),
        brief(game),
        turn > 1
          ? narrate(events, true)
          : '**Attack** to strike, or give up the strike for **Special**, which reorders your line.',
      ),
      colour: game.purpose.type === 'tower' ? COLOURS.tower : COLOURS.grass,
      fields: [
        ...SIDES.map((side) => sideField(game, battle, side, specialPreview(battle, side))),
        ...(isPuzzle ? reserves(battle) : [field('Choices', waiting(game))]),
      ],
      footer: formatRule(game.setup),
      scene: battleScene(game, battle, turn),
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

function brief({ purpose, seats }: BattleGame): string | undefined {
  const { pilot, userId, name } = seats[1];
  if (purpose.type === 'tower') return `${towerScoreLine(purpose)}\n`;
  if (purpose.type === 'daily' && pilot?.kind === 'pattern') return `${puzzleBrief(purpose.stars, pilot.letters)}\n`;
  if (purpose.type === 'retry')
    return "-# The computer repeats your opponent's choices, then attacks. Nothing is won or lost.";
  return pilot && userId !== undefined ? `-# The computer is playing ${bold(name)}'s team.` : undefined;
}

function specialPreview(battle: Battle, side: Side): string {
  const next = lineAfterSpecial(battle.sides[side], battle)[0]!;
  return `🔄 Special ${next === battle.sides[side].line[0] ? 'keeps' : 'brings in'} ${bold(formName(next))}`;
}

/** Says who has chosen, and never what. */
function waiting(game: BattleGame): string {
  const players = SIDES.filter((side) => !game.seats[side].pilot).map((side) => {
    const status = game.pending[side] ? 'has chosen ✅' : game.auto[side] ? 'is on Auto' : 'is choosing…';
    return `${MARKS[side]} ${bold(game.seats[side].name)} ${status}`;
  });
  return lines(...players, game.deadline !== undefined && `-# Auto takes over ${relativeTime(game.deadline)}`);
}

/** A puzzle is solved by thinking ahead, so it shows every figure. */
function reserves(battle: Battle): APIEmbedField[] {
  const rows = SIDES.flatMap((side) =>
    battle.sides[side].line
      .slice(1)
      .map((next) => `${MARKS[side]} ${headline(next)}\n-# ${shownHp(next.hp)} HP · ${statLine(next)}`),
  );
  return rows.length > 0 ? [field('Next in line', lines(...rows))] : [];
}
