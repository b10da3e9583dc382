import { ButtonStyle } from 'discord.js';
import type { Battle } from '../../engine/battle.js';
import { lineAfterSpecial } from '../../engine/line.js';
import { opposite, type Side, SIDES } from '../../engine/sides.js';
import { ATTACK, SPECIAL } from '../../engine/turn.js';
import type { Translator } from '../../i18n/translator.js';
import { currentTurn } from '../../model/battle.js';
import type { BattleGame } from '../../model/game.js';
import { controlId } from '../controls.js';
import { fighterName, typeLabel } from '../figures.js';
import { battleTitle, modeViewOf } from '../modes/index.js';
import { giftNotes } from '../players/team.js';
import { sideName } from '../seats.js';
import { formatRule } from '../terms.js';
import { bold, dotted, lines, MARKS, relativeTime, small } from '../text.js';
import { button, buttonRows, COLOURS, field, type View } from '../view.js';
import { positionAt } from './position.js';
import { battleScene, lastTurnFields, rivalNote, sideField } from './sides.js';

export function liveBattleView(t: Translator, game: BattleGame): View {
  const turn = currentTurn(game);
  const position = positionAt(game, turn - 1);
  const { battle } = position;
  const mode = modeViewOf(game);
  return {
    card: {
      title: `⚔️ ${dotted(battleTitle(t, game), t('battle-turn', { turn }))}`,
      description: lines(...(turn === 1 ? giftNotes(t, game) : []), mode.brief?.(t, game), rivalNote(t, game)),
      colour: mode.colour ?? COLOURS.grass,
      fields: [
        ...SIDES.map((side) => sideField(t, game, position, side, typeEdge(t, battle, side))),
        ...lastTurnFields(t, t('battle-last-turn'), position),
        field(
          t('battle-choices'),
          lines(
            turn === 1 && t('battle-how-to-play'),
            ...SIDES.map((side) => specialPreview(t, battle, side)),
            mode.prompt?.(t, game) ?? waiting(t, game),
          ),
        ),
      ],
      footer: formatRule(t, game.setup),
      scene: battleScene(t, game, position, turn),
    },
    rows: buttonRows(
      button(t('choice-attack'), controlId('move', game.id, turn, ATTACK), ButtonStyle.Primary),
      button(t('choice-special'), controlId('move', game.id, turn, SPECIAL), ButtonStyle.Success),
      ...(mode.buttons?.(t, game) ?? [
        button(t('battle-button-auto'), controlId('move', game.id, turn, 'auto')),
        button(t('battle-button-forfeit'), controlId('forfeit', game.id), ButtonStyle.Danger),
      ]),
    ),
  };
}

/** Spares a newcomer from knowing the type chart by heart. */
function typeEdge(t: Translator, { sides, chart }: Battle, side: Side): string | false {
  const [own, foe] = [sides[side].line[0]!, sides[opposite(side)].line[0]!];
  const factor = chart.effectiveness[own.typeIndex]![foe.typeIndex]!;
  return (
    factor !== 1 &&
    t('battle-type-edge', { own: typeLabel(t, own.species.type), factor, foe: typeLabel(t, foe.species.type) })
  );
}

function specialPreview(t: Translator, battle: Battle, side: Side): string {
  const { line } = battle.sides[side];
  const after = lineAfterSpecial(battle.sides[side], battle);
  const next = after[0]!;
  const values = { mark: MARKS[side], pokemon: bold(fighterName(t, next)) };
  if (next !== line[0]) return t('battle-special-brings', { ...values, type: typeLabel(t, next.species.type) });
  return t(
    after.every((fighter, place) => fighter === line[place]) ? 'battle-special-idle' : 'battle-special-keeps',
    values,
  );
}

/** Says who has chosen, and never what. */
function waiting(t: Translator, game: BattleGame): string {
  const players = SIDES.filter((side) => !game.seats[side].pilot).map((side) =>
    t('battle-status', {
      player: sideName(t, game, side),
      status: game.pending[side] ? 'chosen' : game.auto[side] ? 'auto' : 'choosing',
    }),
  );
  return lines(
    ...players,
    game.deadline !== undefined && small(t('battle-deadline', { when: relativeTime(game.deadline) })),
  );
}
