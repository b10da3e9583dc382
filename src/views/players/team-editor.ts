import { type APISelectMenuOption, ButtonStyle } from 'discord.js';
import type { Contender } from '../../engine/battle.js';
import { priceOf, rankedProblem } from '../../engine/budget.js';
import type { Pokemon } from '../../engine/pokemon.js';
import type { Pack, Species } from '../../engine/rules.js';
import type { Translator } from '../../i18n/translator.js';
import { type ControlArguments, controlId } from '../controls.js';
import { fighterName, fightersOf, hpText, statLine } from '../figures.js';
import { dotted, isolated, lines, paragraph, small } from '../text.js';
import { button, buttonRows, COLOURS, MENU_SIZE, menuRows, type View } from '../view.js';
import { budgetLine, teamFields, teamScene } from './team.js';
import { packLineUp, rosterFingerprint } from './team-draft.js';

/** The value of the option that turns to a type's next page. */
export const MORE = 'more';

export interface EditorState {
  ranked: boolean;
  /** The open type's place in the chart, from 1; 0 for none. */
  type: number;
  page: number;
}

export function teamEditorView(
  t: Translator,
  pack: Pack,
  contender: Contender,
  { ranked, type, page }: EditorState,
): View {
  const { team } = contender;
  const lineUp = team.map(({ species }) => species);
  const { teamLimit } = pack.rules;
  const idOf = (edit: ControlArguments<'team'>[0]): string =>
    controlId('team', edit, ranked, rosterFingerprint(pack), packLineUp(pack, lineUp), type, page);
  const hasRoom = lineUp.length < teamLimit;
  const addable = pack.species.filter((species) => hasRoom && !(ranked && lineUp.includes(species)));
  const types = pack.chart.types.flatMap((name, index): APISelectMenuOption[] => {
    const members = addable.filter((species) => species.type === name).map((each) => isolated(t.species(each.name)));
    return members.length === 0
      ? []
      : [
          {
            label: t.type(name),
            value: String(index + 1),
            description: firstFew(t, members),
            default: index + 1 === type,
          },
        ];
  });
  const openType = pack.chart.types[type - 1] ?? '';
  const ofOpenType = addable.filter((species) => species.type === openType);
  const slots = fightersOf(contender, pack.rules).map((fighter, slot) => ({
    label: dotted(String(slot + 1), isolated(fighterName(t, fighter))),
    value: String(slot),
  }));
  const removable = slots.filter((_, slot) => areAlike(team[slot]!, team.slice(slot + 1)));
  const movable = slots.filter((_, slot) => {
    const ahead = team.slice(0, slot);
    return areAlike(team[slot]!, ahead) && ahead.some(({ species }) => species !== lineUp[slot]);
  });
  const canSave = lineUp.length > 0 && !(ranked && rankedProblem(pack, lineUp));
  return {
    card: {
      title: t('editor-title', { ranked, size: lineUp.length, limit: teamLimit }),
      description: lines(
        ranked && paragraph(budgetLine(t, pack, contender), t('editor-no-repeats')),
        t(hasRoom ? 'editor-has-room' : 'editor-full'),
        removable.length < slots.length && small(t('editor-repeats')),
      ),
      colour: COLOURS.grass,
      fields: teamFields(t, pack, contender, ranked),
      footer: t('editor-footer'),
      scene: teamScene(t, pack, contender),
    },
    rows: [
      ...menuRows(idOf('type'), t('editor-menu-type'), types),
      ...menuRows(
        idOf('add'),
        t('editor-menu-add', { type: isolated(t.type(openType)) }),
        speciesOptions(t, pack, ofOpenType, page, ranked),
      ),
      ...menuRows(idOf('remove'), t('editor-menu-remove'), removable),
      ...menuRows(idOf('first'), t('editor-menu-first'), movable),
      ...buttonRows(
        { ...button(t('editor-button-save'), idOf('save'), ButtonStyle.Success), disabled: !canSave },
        button(t('editor-button-random'), idOf('random')),
        { ...button(t('editor-button-clear'), idOf('clear')), disabled: lineUp.length === 0 },
      ),
    ],
  };
}

/** Repeats take their levels by pick order, so one can pass or leave the others only if nothing tells them apart. */
function areAlike({ species, level, experience }: Pokemon, others: readonly Pokemon[]): boolean {
  return others.every(
    (other) => other.species !== species || (other.level === level && other.experience === experience),
  );
}

function speciesOptions(
  t: Translator,
  pack: Pack,
  all: Species[],
  page: number,
  ranked: boolean,
): APISelectMenuOption[] {
  const size = all.length > MENU_SIZE ? MENU_SIZE - 1 : MENU_SIZE;
  const start = (page % Math.max(1, Math.ceil(all.length / size))) * size;
  const options = all.slice(start, start + size).map((species) => ({
    label: dotted(isolated(t.species(species.name)), ranked && t('stat-price', { points: priceOf(species) })),
    value: packLineUp(pack, [species]),
    description: dotted(hpText(t, species.hp), statLine(t, species)),
  }));
  return all.length > MENU_SIZE ? [...options, { label: t('editor-more'), value: MORE }] : options;
}

/** As many whole names as a menu option's description holds, and a count of the rest. */
function firstFew(t: Translator, names: string[]): string {
  const listed = (count: number): string =>
    t.list(count < names.length ? [...names.slice(0, count), `+${names.length - count}`] : names, 'commas');
  let count = 1;
  while (count < names.length && listed(count + 1).length <= 100) count++;
  return listed(count);
}
