import { type APISelectMenuOption, ButtonStyle } from 'discord.js';
import { priceOf, rankedBudget, teamPrice } from '../../../engine/budget.js';
import type { Pack, Species } from '../../../engine/rules.js';
import type { Translator } from '../../../i18n/translator.js';
import { fullOrder, type Taps } from '../../../model/taps.js';
import { type ControlArguments, controlId } from '../../../views/controls.js';
import { keycap, marksTable, markSymbols, tapRows } from '../../../views/marks.js';
import { packLineUp, rosterFingerprint } from '../../../views/players/team-draft.js';
import { dotted, isolated, lines, paragraph, small, unbroken } from '../../../views/text.js';
import { button, buttonRows, COLOURS, MENU_SIZE, menuRows, type View } from '../../../views/view.js';
import { type Picking, typesOf } from '../model/rules.js';
import { affordable, type Marks, marksAgainst, suggestions, withSuggestion } from '../model/suggestions.js';
import { holderName, inOrder, speciesName } from './parts.js';

const SUGGESTED = 3;
/** The value of the option that turns to the menu's next page. */
export const MORE = 'more';

type Step = ControlArguments<'gym-pick'>[0];

/** `detail` is the menu's page, or the taps of an order. */
function pickId(pack: Pack, { gym }: Picking, step: Step, team: readonly Species[], detail = ''): string {
  return controlId('gym-pick', step, gym.mode, gym.reign, rosterFingerprint(pack), packLineUp(pack, team), detail);
}

export function pickerView(t: Translator, pack: Pack, picking: Picking, page = 0): View {
  const { gym, team, givesUp } = picking;
  const marks = marksAgainst(pack, gym.team);
  const suggested = suggestions(pack, marks, team).slice(0, SUGGESTED);
  const idOf = (step: Step, detail?: string): string => pickId(pack, picking, step, team, detail);
  const row = (species: Species, out?: Species) => ({
    marks: marks.get(species)!,
    label: paragraph(
      `**${speciesName(t, species)}** ${t.number(priceOf(species))}`,
      out && t('gym-in-place-of', { pokemon: speciesName(t, out) }),
    ),
  });
  const heading = t('gym-your-team', { spent: teamPrice(team), budget: rankedBudget(pack) });
  const option = (species: Species): APISelectMenuOption => speciesOption(t, pack, marks, species);
  return {
    card: {
      title: `🏟️ ${t('gym-name', { mode: gym.mode })}`,
      description: lines(
        t('gym-holder', { holder: holderName(t, gym) }),
        small(gym.team.map((foe, place) => unbroken(`${keycap(place)} ${speciesName(t, foe)}`)).join(' ')),
        marksTable(
          heading,
          team.map((species) => row(species)),
        ),
        suggested.length > 0
          ? marksTable(
              t('gym-suggested'),
              suggested.map(({ species, out }) => row(species, out)),
            )
          : small(t('gym-no-suggestions')),
        small(t('marks-key')),
        typesOf(team).length < Math.min(team.length, typesOf(gym.team).length) && small(t('gym-few-types')),
        paragraph(t('gym-stakes'), givesUp && t('gym-gives-up', { gym: t('gym-name', { mode: givesUp }) })),
      ),
      colour: COLOURS.grass,
    },
    rows: [
      ...buttonRows(
        ...suggested.map((each) =>
          button(
            `+ ${isolated(t.species(each.species.name))}`,
            pickId(pack, picking, 'show', withSuggestion(team, each)),
          ),
        ),
      ),
      ...menuRows(
        idOf('add', String(page)),
        t('gym-menu-add'),
        paged(t, affordable(pack, marks, team).map(option), page),
      ),
      ...menuRows(idOf('remove'), t('editor-menu-remove'), team.map(option)),
      ...buttonRows(
        { ...button(t('gym-button-fight'), idOf('fight'), ButtonStyle.Success), disabled: team.length === 0 },
        { ...button(t('gym-button-order'), idOf('order')), disabled: team.length < 2 },
        button(t('editor-button-random'), idOf('random')),
      ),
    ],
  };
}

/** A challenger's order. Done leads back to the picker. */
export function draftOrderView(t: Translator, pack: Pack, picking: Picking, taps: Taps): View {
  const { gym, team } = picking;
  const ordered = fullOrder(taps, team.length).map((place) => team[place]!);
  return {
    card: {
      title: `🏟️ ${t('gym-name', { mode: gym.mode })}`,
      description: lines(inOrder(t, ordered), t('gym-order-rule', { mode: gym.mode }), small(t('marks-tap'))),
      colour: COLOURS.grass,
    },
    rows: [
      ...tapRows(t, {
        labels: team.map(({ name }) => t.species(name)),
        taps,
        idOf: (next) => pickId(pack, picking, 'order', team, next),
      }),
      ...buttonRows(button(t('gym-button-done'), pickId(pack, picking, 'show', ordered), ButtonStyle.Primary)),
    ],
  };
}

function speciesOption(t: Translator, pack: Pack, marks: Marks, species: Species): APISelectMenuOption {
  return {
    label: dotted(isolated(t.species(species.name)), t('stat-price', { points: priceOf(species) })),
    value: packLineUp(pack, [species]),
    description: `${markSymbols(marks.get(species)!)} ${isolated(t.type(species.type))}`,
  };
}

function paged(t: Translator, options: APISelectMenuOption[], page: number): APISelectMenuOption[] {
  if (options.length <= MENU_SIZE) return options;
  const size = MENU_SIZE - 1;
  const start = (page % Math.ceil(options.length / size)) * size;
  return [...options.slice(start, start + size), { label: t('editor-more'), value: MORE }];
}
