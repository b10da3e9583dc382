import type { Pokemon } from '../../../engine/pokemon.js';
import type { Translator } from '../../../i18n/translator.js';
import { controlId } from '../../../views/controls.js';
import { bold, lines, literal, small } from '../../../views/text.js';
import { buttonRows, pager, type View } from '../../../views/view.js';
import { type Expedition, followLine } from '../model/rules.js';
import { COLOUR, nameOf, rewardName } from './parts.js';

const STAGES_A_PAGE = 4;

/** The line that proved a week which is now over. */
export function winningLineView(t: Translator, week: string, { twist, route, line }: Expedition, wanted: number): View {
  const last = Math.ceil(line.legs.length / STAGES_A_PAGE) - 1;
  const page = Math.min(wanted, last);
  const parties = followLine(route, line);
  const names = (team: Pokemon[]): string =>
    t.list(
      team.map((pokemon) => literal(nameOf(t, route, pokemon))),
      'commas',
    );
  const legs = line.legs.map(({ reward, replacing }, stage) => {
    const { team } = parties[stage]!;
    const taken = reward !== undefined && bold(rewardName(t, route, route.stages[stage]!.rewards[reward]!));
    return lines(
      t('expedition-line-order', { stage: stage + 1, team: names(team) }),
      taken &&
        small(
          replacing === undefined
            ? t('expedition-line-take', { reward: taken })
            : t('expedition-line-swap', { reward: taken, pokemon: names([team[replacing]!]) }),
        ),
    );
  });
  return {
    card: {
      title: t('expedition-line-title', { week }),
      description: lines(
        small(t('expedition-line-note', { twist: t(`expedition-twist-${twist}`) })),
        ...legs.slice(page * STAGES_A_PAGE, (page + 1) * STAGES_A_PAGE),
      ),
      colour: COLOUR,
      footer: t('page-of', { page: page + 1, pages: last + 1 }),
    },
    rows: buttonRows(...pager(t, page, last, (to, via) => controlId('expedition-line', week, to, via))),
  };
}
