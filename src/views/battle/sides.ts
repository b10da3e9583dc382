import type { Fighter } from '../../engine/pokemon.js';
import { bothSides, type Side, type Winner } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { BattleGame } from '../../model/game.js';
import { modeViewOf } from '../../modes/views.js';
import { fighterName, figureOf, headline, hpBar, hpText } from '../figures.js';
import { battlePicture } from '../pictures/battle.js';
import type { Scene } from '../pictures/scene.js';
import { bold, dotted, lines, literal, MARKS, small, unbroken } from '../text.js';
import type { Position } from './position.js';

/** A side's fighter and its health. */
export function fighterLines(t: Translator, position: Position, side: Side, withLine: boolean): string {
  const [fighter, ...waiting] = standing(position, side);
  if (!fighter) return `${MARKS[side]} ${t('battle-all-fainted')}`;
  const heading = `${MARKS[side]} ${headline(t, fighter)}`;
  if (!withLine || waiting.length === 0) {
    return lines(heading, dotted(hpBar(t, fighter.hp, fighter.maxHp), t('battle-waiting', { count: waiting.length })));
  }
  // The line takes the bar's place, or the turn would not fit a phone.
  return lines(heading, small(dotted(bold(hpText(t, fighter.hp)), queueText(t, waiting))));
}

/** Who waits behind a side's fighter, which the picture shows with no names or figures. */
export function inLine(t: Translator, position: Position, side: Side): string | undefined {
  const waiting = standing(position, side).slice(1);
  return waiting.length > 0 ? small(`${MARKS[side]} ${queueText(t, waiting)}`) : undefined;
}

function queueText(t: Translator, waiting: Fighter[]): string {
  const queue = waiting.map((next) => unbroken(`${literal(fighterName(t, next))} ${hpText(t, next.hp)}`));
  return t('battle-in-line', { waiting: t.list(queue, 'commas') });
}

export function standing({ teams }: Position, side: Side): Fighter[] {
  return teams[side].filter(({ hp }) => hp > 0);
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
export function rivalNote(t: Translator, { seats: [, { ai, name }] }: BattleGame): string | undefined {
  return ai && name !== undefined ? small(t('battle-borrowed-team', { rival: bold(name) })) : undefined;
}
