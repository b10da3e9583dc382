import type { Pack } from '../engine/rules.js';
import type { Profile } from '../model/profile.js';
import { isProvisional, points, type Rating } from '../model/standing.js';
import { caption, teamFields, teamScene } from './team.js';
import { lines, literal, plural } from './text.js';
import { COLOURS, field, type View } from './view.js';

export function trainerView(pack: Pack, profile: Profile): View {
  const { name, contender, record, tower, risk, standing } = profile;
  const unseen = pack.chart.types.filter((type) => !contender.pokedex.includes(type));
  return {
    card: {
      title: caption(pack, name, contender),
      description: lines(
        `Against members: **${record.wins}W ${record.losses}L ${record.draws}D**${rated(standing?.pokemon)}`,
        contender.team.length === 0 && 'No team yet. `/pick-team` chooses one, and any battle gives a random one.',
      ),
      colour: COLOURS.grass,
      fields: [
        ...teamFields(pack, contender, false),
        field(
          `Pokédex · ${contender.pokedex.length} of ${pack.chart.types.length} types`,
          lines(
            contender.pokedex.map(literal).join(', ') || 'None yet',
            unseen.length > 0 && `-# Still to see: ${unseen.map(literal).join(', ')}`,
          ),
        ),
        field(
          'Tower',
          `Best floor: ${tower.best?.floor ?? 'none yet'}\n${tower.cleared} cleared, ${tower.lost} lost`,
          true,
        ),
        field('Risk', `${risk.wins}W ${risk.losses}L${rated(standing?.risk)}`, true),
        field(
          'Daily puzzle',
          `Streak: ${plural(profile.streak, 'day')}\nBest: ${plural(profile.bestStreak, 'day')}`,
          true,
        ),
      ],
      scene: teamScene(pack, contender),
    },
  };
}

function rated(rating: Rating | undefined): string {
  return rating ? ` · rated ${points(rating)} here${isProvisional(rating) ? ' (provisional)' : ''}` : '';
}
