import type { Army, RiskAttack } from '../../engine/risk.js';
import type { RiskUnit } from '../../engine/rules.js';
import { opposite } from '../../engine/sides.js';
import type { RiskGame } from '../../model/game.js';
import { percentages } from '../pictures/captions.js';
import { literal, MARKS, plural } from '../text.js';

const MOST_DICE_SHOWN = 12;

export const DICE_KEY = 'Dice in bold are hits. Each hit takes 1 health from a random enemy unit.';

export function armyText(units: RiskUnit[], army: Army, separator = ', '): string {
  return (
    units.flatMap(({ name }, unit) => (army[unit] ? `${army[unit]} × ${literal(name)}` : [])).join(separator) ||
    'Nobody'
  );
}

/** An estimate is never a certainty, however lopsided the playouts were. */
export function uncertain(chance: number): number {
  return Math.min(0.99, Math.max(0.01, chance));
}

export function oddsText(chance: number): string {
  return percentages(chance)
    .map((percent, side) => `${MARKS[side]} ${percent}%`)
    .join(' · ');
}

export function roundHeading({ odds, rounds, result }: RiskGame, round: number): string {
  const chance = odds[round] ?? undefined;
  if (chance === undefined) return `Round ${round}`;
  return `Round ${round} · Odds now ${oddsText(round === rounds && result?.forfeit === false ? chance : uncertain(chance))}`;
}

export function narrateRound(units: RiskUnit[], attacks: readonly RiskAttack[], withIdle: boolean): string {
  return attacks
    .filter(({ dice }) => withIdle || dice.length > 0)
    .map((attack) => narrateAttack(units, attack))
    .join('\n');
}

function narrateAttack(units: RiskUnit[], { side, unit, dice, hits, losses }: RiskAttack): string {
  const { name, hitsOn } = units[unit]!;
  if (dice.length === 0) return `-# ${MARKS[side]} has no ${literal(name)} to attack with`;
  const mark = (face: number, text: string): string => (face >= hitsOn ? `**${text}**` : text);
  const thrown =
    dice.length <= MOST_DICE_SHOWN
      ? dice.map((face) => mark(face, String(face)))
      : [6, 5, 4, 3, 2, 1].map((face) => mark(face, `${face}×${dice.filter((roll) => roll === face).length}`));
  const lost = losses.some((count) => count > 0) ? `, ${MARKS[opposite(side)]} lost ${armyText(units, losses)}` : '';
  return `${MARKS[side]} ${literal(name)} 🎲 ${thrown.join(' ')} → ${plural(hits, 'hit')}${lost}`;
}
