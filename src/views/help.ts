import type { Pack } from '../engine/rules.js';
import { formatRule, lines } from './text.js';
import { COLOURS, field, type View } from './view.js';

export function helpView({ rules }: Pack): View {
  return {
    card: {
      title: '🌿 How to play Tallgrass',
      description: 'Type `/practice` and you are in a battle, even with no team.',
      colour: COLOURS.grass,
      fields: [
        field(
          'A turn',
          lines(
            'Both sides secretly choose **Attack**, or **Special** to reorder their line instead. The faster Pokémon strikes first.',
            'Damage grows with attack, type advantage and your **Pokédex** (the types you have seen). A knockout earns a level, and an evolution if there is one. The last team standing wins.',
          ),
        ),
        field(
          'Modes',
          lines(
            `**Set** · ${formatRule({ mode: 'set', criterion: 'hp' })}`,
            `**Rotate** · ${formatRule({ mode: 'rotate', criterion: 'hp' })}`,
            '**Optimise** · The lowest in a chosen stat fights first, until Special flips the order.',
          ),
        ),
        field(
          'Play',
          lines(
            `\`/pick-team\` up to ${rules.teamLimit} Pokémon`,
            '`/challenge` friendly or ranked',
            '`/practice` against the computer',
            '`/tower climb` floor after floor',
            '`/risk` random armies and dice',
            '`/daily` one puzzle for everyone',
          ),
          true,
        ),
        field(
          'Look up',
          lines(
            '`/trainer` team and records',
            '`/dex` stats and matchups',
            '`/ladder` standings here',
            '`/battle` live and past games',
            '`/privacy` your stored data',
            '`/settings` for server managers',
          ),
          true,
        ),
      ],
      footer: 'An unofficial fan project. Pokémon belongs to Nintendo, Creatures and GAME FREAK.',
    },
  };
}
