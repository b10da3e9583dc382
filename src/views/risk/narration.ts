import type { Army, RiskAttack } from '../../engine/risk.js';
import type { RiskUnit } from '../../engine/rules.js';
import { opposite, type Side } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { RiskGame } from '../../model/game.js';
import { percentages } from '../pictures/captions.js';
import { dotted, literal, MARKS, small } from '../text.js';

const MOST_DICE_SHOWN = 12;

export function armyText(t: Translator, units: RiskUnit[], army: Army, wounds: number[] = []): string {
  const troops = units.flatMap(({ name }, unit) => {
    const troop = { count: army[unit] ?? 0, unit: literal(t.unit(name)) };
    if (troop.count === 0) return [];
    return wounds[unit] ? t('risk-troop-wounded', { wounds: wounds[unit], ...troop }) : t('risk-troop', troop);
  });
  return t.list(troops, 'commas') || t('risk-nobody');
}

export function hitsBy(attacks: readonly RiskAttack[], side: Side): number {
  return attacks.reduce((sum, attack) => sum + (attack.side === side ? attack.hits : 0), 0);
}

/** What one side did in a round, in a line. */
export function roundRecap(t: Translator, units: RiskUnit[], attacks: readonly RiskAttack[], side: Side): string {
  const own = attacks.filter((attack) => attack.side === side);
  const felled = units.map((_, unit) => own.reduce((sum, { losses }) => sum + losses[unit]!, 0));
  const values = { mark: MARKS[side], hits: hitsBy(attacks, side) };
  return felled.some((count) => count > 0)
    ? t('risk-felled', { losses: armyText(t, units, felled), ...values })
    : t('risk-scored', values);
}

/** An estimate is never a certainty, however lopsided the playouts were. */
export function uncertain(chance: number): number {
  return Math.min(0.99, Math.max(0.01, chance));
}

export function oddsText(t: Translator, chance: number): string {
  return dotted(...percentages(chance).map((percent, side) => `${MARKS[side]} ${t('risk-percent', { percent })}`));
}

export function roundHeading(t: Translator, { odds, rounds, result }: RiskGame, round: number): string {
  const chance = odds[round] ?? undefined;
  if (chance === undefined) return t('risk-round', { round });
  const isSettled = round === rounds && result?.forfeit === false;
  return t('risk-round-odds', { round, odds: oddsText(t, isSettled ? chance : uncertain(chance)) });
}

export function narrateRound(
  t: Translator,
  units: RiskUnit[],
  attacks: readonly RiskAttack[],
  withIdle: boolean,
): string {
  return attacks
    .filter(({ dice }) => withIdle || dice.length > 0)
    .map((attack) => narrateAttack(t, units, attack))
    .join('\n');
}

function narrateAttack(
  t: Translator,
  units: RiskUnit[],
  { side, unit, dice, hits, losses, wounds }: RiskAttack,
): string {
  const { name, hitsOn } = units[unit]!;
  const attacker = { mark: MARKS[side], unit: literal(t.unit(name)) };
  if (dice.length === 0) return small(t('risk-idle', attacker));
  const shown = (face: number, text: string): string => (face >= hitsOn ? `**${text}**` : text);
  const thrown =
    dice.length <= MOST_DICE_SHOWN
      ? dice.map((face) => shown(face, String(face)))
      : [6, 5, 4, 3, 2, 1].map((face) => shown(face, `${face}×${dice.filter((roll) => roll === face).length}`));
  const attack = { ...attacker, dice: thrown.join(' '), hits };
  const foeMark = MARKS[opposite(side)];
  const hurt = units.flatMap(({ name: each }, type) =>
    wounds[type] ? t('risk-wounded', { foeMark, unit: literal(t.unit(each)), wounds: wounds[type] }) : [],
  );
  const told = losses.some((count) => count > 0)
    ? t('risk-attack-losses', { ...attack, foeMark, losses: armyText(t, units, losses) })
    : t('risk-attack', attack);
  return dotted(told, ...hurt);
}
