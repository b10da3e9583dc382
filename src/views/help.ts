import { LINE_MODES, type Pack } from '../engine/rules.js';
import type { Translator } from '../i18n/translator.js';
import { lines } from './text.js';
import { COLOURS, field, type View } from './view.js';

export function helpView(t: Translator, { rules }: Pack, allowsDeals: boolean): View {
  const waysToPlay = [
    t('help-pick-team', { limit: rules.teamLimit }),
    t('help-team'),
    t('help-challenge'),
    t('help-practice'),
    allowsDeals && t('help-dealt'),
    t('help-tower'),
    t('help-risk'),
    t('help-daily'),
    t('help-expedition'),
    t('help-tournament'),
  ];
  const lookUps = [
    t('help-trainer'),
    t('help-badges'),
    t('help-dex'),
    t('help-ladder'),
    t('help-battle'),
    t('help-language'),
    t('help-privacy'),
    t('help-block'),
    t('help-mod'),
    t('help-settings'),
  ];
  return {
    card: {
      title: t('help-title'),
      description: lines(t('help-learn'), t('help-start')),
      colour: COLOURS.grass,
      fields: [
        field(t('help-turn'), lines(t('help-turn-choices'), t('help-turn-damage'))),
        field(t('help-modes'), lines(...LINE_MODES.map((mode) => t(`help-${mode}`)))),
        field(t('help-play'), lines(...waysToPlay), true),
        field(t('help-look-up'), lines(...lookUps), true),
      ],
      footer: t('help-footer'),
    },
  };
}
