import type { APIEmbedField } from 'discord.js';
import type { Fighter } from '../../engine/pokemon.js';
import { bothSides, type Side, type Winner } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { BattleGame } from '../../model/game.js';
import { fighterName, figureOf, headline, hpBar, hpText, statLine, typeLabel } from '../figures.js';
import { modeViewOf } from '../modes/index.js';
import { battlePicture } from '../pictures/battle.js';
import type { Scene } from '../pictures/scene.js';
import { seatName } from '../seats.js';
import { bold, lines, literal, MARKS, shownHp, small, unbroken } from '../text.js';
import { field } from '../view.js';
import { narrate } from './narration.js';
import { lastTurnOf, type Position } from './position.js';

export function sideField(
  t: Translator,
  game: BattleGame,
  { battle, teams }: Position,
  side: Side,
  note?: string | false,
): APIEmbedField {
  const [fighter, ...waiting] = teams[side].filter(({ hp }) => hp > 0);
  const player = `${MARKS[side]} ${literal(seatName(t, game.seats[side]))}`;
  const name = t('battle-side', { player, percent: battle.sides[side].percent });
  if (!fighter) return field(name, t('battle-all-fainted'), true);
  const queue = modeViewOf(game).showsLines && !game.result ? queueInFull : queueInBrief;
  return field(
    name,
    lines(
      headline(t, fighter),
      hpBar(t, fighter.hp, fighter.maxHp),
      statLine(t, fighter),
      waiting.length > 0 ? queue(t, waiting) : small(t('battle-last-standing')),
      note,
    ),
    true,
  );
}

function queueInBrief(t: Translator, waiting: Fighter[]): string {
  const names = waiting.map((next) => unbroken(`${literal(fighterName(t, next))} ${hpText(t, next.hp)}`));
  return small(t('battle-in-line', { waiting: names.join(', ') }));
}

function queueInFull(t: Translator, waiting: Fighter[]): string {
  const rows = waiting.flatMap((next) => [
    t('battle-then', {
      pokemon: bold(fighterName(t, next)),
      type: typeLabel(t, next.species.type),
      hp: shownHp(next.hp),
    }),
    statLine(t, next),
  ]);
  return lines(...rows.map(small));
}

export function lastTurnFields(t: Translator, name: string, position: Position): APIEmbedField[] {
  return position.events.length === 0 ? [] : [field(name, narrate(t, lastTurnOf(position), true))];
}

export function battleScene(
  t: Translator,
  game: BattleGame,
  { teams }: Position,
  turn: number,
  winner?: Winner,
): Scene {
  const backdrop = modeViewOf(game).backdrop?.(game) ?? 'grass';
  return battlePicture(t, { backdrop, teams: bothSides((side) => teams[side].map(figureOf)), turn, winner });
}

/** Without this, a rival's name reads as if they had played. */
export function rivalNote(t: Translator, { seats: [, { pilot, name }] }: BattleGame): string | undefined {
  return pilot && name !== undefined ? small(t('battle-borrowed-team', { rival: bold(name) })) : undefined;
}
