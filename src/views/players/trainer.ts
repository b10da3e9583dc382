import type { Pack } from '../../engine/rules.js';
import type { Translator } from '../../i18n/translator.js';
import type { Profile } from '../../model/profile.js';
import { isProvisional, points, type Rating } from '../../model/standing.js';
import { collectionLine } from '../collection/rewards.js';
import { typeLabel } from '../figures.js';
import { boardOf } from '../ladders/boards.js';
import { podiumFields } from '../ladders/seasons.js';
import { dotted, lines, small } from '../text.js';
import { COLOURS, field, type View } from '../view.js';
import { caption, teamFields, teamScene } from './team.js';

export function trainerView(t: Translator, pack: Pack, profile: Profile): View {
  const { name, contender, record, tower, risk, standing } = profile;
  const unseen = pack.chart.types.filter((type) => !contender.pokedex.includes(type));
  const named = (types: string[]): string =>
    t.list(
      types.map((type) => typeLabel(t, type)),
      'commas',
    );
  return {
    card: {
      title: caption(t, pack, name, contender),
      description: lines(
        dotted(t('trainer-record', record), rated(t, standing?.pokemon)),
        collectionLine(t, profile.collection),
        contender.team.length === 0 && t('trainer-no-team'),
      ),
      colour: COLOURS.grass,
      fields: [
        ...teamFields(t, pack, contender, false),
        field(
          t('trainer-pokedex', { seen: contender.pokedex.length, all: pack.chart.types.length }),
          lines(
            named(contender.pokedex) || t('trainer-none-seen'),
            unseen.length > 0 && small(t('trainer-unseen', { types: named(unseen) })),
          ),
        ),
        field(
          t('trainer-tower'),
          lines(
            t('trainer-best-floor', { floor: tower.best?.floor ?? 0 }),
            t('trainer-runs', { cleared: tower.cleared, lost: tower.lost }),
          ),
          true,
        ),
        field(t('risk-name'), dotted(t('trainer-risk-record', risk), rated(t, standing?.risk)), true),
        field(
          t('trainer-daily'),
          lines(t('daily-streak', { days: profile.streak }), t('trainer-best-streak', { days: profile.bestStreak })),
          true,
        ),
        ...profile.scores.map(({ ladder, score }) => {
          const board = boardOf(t, ladder);
          return field(board.title, score ? board.score(score) : t('trainer-no-score'), true);
        }),
        ...podiumFields(t, standing?.podiums ?? []),
      ],
      scene: teamScene(t, pack, contender),
    },
  };
}

function rated(t: Translator, rating: Rating | undefined): string | undefined {
  return rating && t('trainer-rated', { points: points(rating), provisional: isProvisional(rating) });
}
