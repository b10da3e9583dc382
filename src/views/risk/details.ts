import type { APIEmbedField } from 'discord.js';
import { armyOf, type RiskMatch, woundsOf } from '../../engine/risk.js';
import { type Side, SIDES } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { RiskGame } from '../../model/game.js';
import { drafter, rebuildRisk } from '../../model/risk.js';
import { seatName } from '../seats.js';
import { lines, literal, MARKS } from '../text.js';
import { COLOURS, field, type View } from '../view.js';
import { unitsField } from './card.js';
import { narrateRound, oddsText, roundHeading, uncertain } from './narration.js';

/** All that a match's own message leaves out: the armies as recruited, the latest dice, and what each unit does. */
export function riskDetailsView(t: Translator, game: RiskGame): View {
  const card = { title: t('details-title', { battle: t('risk-name') }), colour: COLOURS.grey };
  if (drafter(game) !== undefined) return { card: { ...card, fields: [unitsField(t, game)] } };
  const { match, rounds } = rebuildRisk(game);
  const latest = rounds.at(-1);
  return {
    card: {
      ...card,
      fields: [
        ...SIDES.map((side) => armyField(t, game, match, side)),
        field(t('risk-opening-odds'), oddsText(t, uncertain(game.odds[0]!))),
        ...(latest ? [field(roundHeading(t, game, game.rounds), narrateRound(t, game.units, latest, false))] : []),
        unitsField(t, game),
      ],
      footer: t('risk-dice-key'),
    },
  };
}

function armyField(t: Translator, game: RiskGame, match: RiskMatch, side: Side): APIEmbedField {
  const [alive, wounds] = [armyOf(match, side), woundsOf(match, side)];
  const rows = game.units.flatMap(({ name }, unit) => {
    const troop = { count: game.armies[side]![unit]!, unit: literal(t.unit(name)) };
    if (troop.count === 0) return [];
    if (game.rounds === 0) return t('risk-troop', troop);
    return t('risk-troop-left', { ...troop, left: alive[unit]!, wounds: wounds[unit]! });
  });
  return field(`${MARKS[side]} ${literal(seatName(t, game.seats[side]))}`, lines(...rows), true);
}
