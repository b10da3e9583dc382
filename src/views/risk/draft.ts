import { ButtonStyle } from 'discord.js';
import type { Side } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { RiskGame } from '../../model/game.js';
import { picksMade } from '../../model/risk.js';
import { controlId } from '../controls.js';
import { sideName } from '../seats.js';
import { dotted, lines, clockTime, small } from '../text.js';
import { button, buttonRows, type View } from '../view.js';
import { riskCard, unitsField } from './card.js';
import { armyText } from './narration.js';

export function draftView(t: Translator, game: RiskGame, side: Side): View {
  const { first, units, offers, deadline } = game;
  const firstArmy = game.armies[first];
  const player = sideName(t, game, first);
  const label = (offer: number): string => t('risk-army', { number: offer + 1 });
  const description = lines(
    firstArmy
      ? t('risk-first-with', { player, army: armyText(t, units, firstArmy) })
      : t('risk-first-picks', { player }),
    t('risk-pick', { player: sideName(t, game, side) }),
    ...offers.map((army, offer) => dotted(`**${label(offer)}**`, armyText(t, units, army))),
    deadline !== undefined &&
      small(t(game.firstPickMissed ? 'risk-void-deadline' : 'risk-pick-deadline', { when: clockTime(deadline) })),
  );
  return {
    card: { ...riskCard(t, game, t('risk-draft'), description), fields: [unitsField(t, game)] },
    rows: buttonRows(
      ...offers.map((_, offer) =>
        button(label(offer), controlId('draft', game.id, picksMade(game), offer), ButtonStyle.Primary),
      ),
    ),
  };
}
