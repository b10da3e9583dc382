import type { Army, RiskAttack } from '../../engine/risk.js';
import type { RiskUnit } from '../../engine/rules.js';
import { opposite } from '../../engine/sides.js';
import { literal, MARKS, plural } from '../text.js';

const MOST_DICE_SHOWN = 12;

export function armyText(units: RiskUnit[], army: Army, separator = ', '): string {
  return (
    units.flatMap(({ name }, unit) => (army[unit] ? `${army[unit]} × ${literal(name)}` : [])).join(separator) ||
    'Nobody'
  );
}

/** Whole percents that add up to 100. Only a finished match shows 0 or 100. */
export function oddsText(chance: number, isFinal = false): string {
  const percent = isFinal ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));
  return `${MARKS[0]} ${percent}% · ${MARKS[1]} ${100 - percent}%`;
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
