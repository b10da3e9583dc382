import type { APIEmbedField } from 'discord.js';
import type { Translator } from '../../i18n/translator.js';
import type { RiskGame } from '../../model/game.js';
import { lines, literal, small } from '../text.js';
import { type Card, COLOURS, field } from '../view.js';

export function riskCard(t: Translator, { budget }: RiskGame, stage: string, description: string): Card {
  return { title: t('risk-title', { budget, stage }), description, colour: COLOURS.risk };
}

export function unitsField(t: Translator, { units }: RiskGame): APIEmbedField {
  const rows = units.map(({ name, health, dice, hitsOn }) =>
    t('risk-unit', { unit: literal(t.unit(name)), health, dice, hitsOn }),
  );
  return field(t('risk-units'), lines(...rows.map(small)));
}
