import { ButtonStyle } from 'discord.js';
import type { Translator } from '../../../i18n/translator.js';
import { controlId } from '../../../views/controls.js';
import { dotted, lines, small } from '../../../views/text.js';
import { button, buttonRows, COLOURS, type View } from '../../../views/view.js';
import type { ShownGym } from '../model/rules.js';
import { gymsPicture } from './gyms-picture.js';
import { holderName, speciesName } from './parts.js';

export function gymsView(t: Translator, gyms: ShownGym[]): View {
  const entries = gyms.map((gym) => {
    const names = gym.team.map((species) => speciesName(t, species));
    return lines(
      dotted(`**${t('gym-name', { mode: gym.mode })}**`, holderName(t, gym)),
      t('gym-held', { days: gym.daysHeld, defences: gym.defences }),
      small(t.list(names, 'commas')),
    );
  });
  return {
    card: {
      title: `🏟️ ${t('gym-gyms')}`,
      description: lines(...entries),
      colour: COLOURS.gold,
      footer: t('gym-footer'),
      scene: gymsPicture(t, {
        gyms: gyms.map(({ mode, holder, team }) => ({
          mode,
          isMembers: holder.character === undefined,
          team: team.map(({ name, type }) => ({ name, type })),
        })),
      }),
    },
    rows: buttonRows(
      ...gyms.map(({ mode }) => button(t('gym-mode', { mode }), controlId('gym', mode), ButtonStyle.Primary)),
    ),
  };
}
