import { type APISelectMenuOption, ButtonStyle } from 'discord.js';
import type { Contender } from '../engine/battle.js';
import { priceOf, rankedProblem } from '../engine/budget.js';
import { formName } from '../engine/pokemon.js';
import type { Pack, Species } from '../engine/rules.js';
import { type ControlArguments, controlId } from './controls.js';
import { fightersOf, statLine } from './figures.js';
import { budgetLine, teamFields, teamScene } from './team.js';
import { packLineUp, rosterFingerprint } from './team-draft.js';
import { lines } from './text.js';
import { button, buttonRows, COLOURS, MENU_SIZE, menuRows, type View } from './view.js';

/** The value of the option that turns to a type's next page. */
export const MORE = 'more';

export interface EditorState {
  ranked: boolean;
  /** The open type's place in the chart, from 1; 0 for none. */
  type: number;
  page: number;
}

export function teamEditorView(pack: Pack, contender: Contender, { ranked, type, page }: EditorState): View {
  const lineUp = contender.team.map(({ species }) => species);
  const { teamLimit } = pack.rules;
  const idOf = (edit: ControlArguments<'team'>[0]): string =>
    controlId('team', edit, ranked, rosterFingerprint(pack), packLineUp(pack, lineUp), type, page);
  const hasRoom = lineUp.length < teamLimit;
  const addable = pack.species.filter((species) => hasRoom && !(ranked && lineUp.includes(species)));
  const types = pack.chart.types.flatMap((name, index): APISelectMenuOption[] => {
    const members = addable.filter((species) => species.type === name).map((species) => species.name);
    return members.length === 0
      ? []
      : [{ label: name, value: String(index + 1), description: members.join(', '), default: index + 1 === type }];
  });
  const openType = pack.chart.types[type - 1];
  const slots = fightersOf(contender, pack.rules).map((fighter, slot) => ({
    label: `${slot + 1} · ${formName(fighter)}`,
    value: String(slot),
  }));
  const canSave = lineUp.length > 0 && !(ranked && rankedProblem(pack, lineUp));
  return {
    card: {
      title: `✏️ ${ranked ? 'Ranked team' : 'Team'} editor · ${lineUp.length} of ${teamLimit}`,
      description: lines(
        ranked && `${budgetLine(pack, contender)} No repeats.`,
        hasRoom
          ? 'Choose a type, then a Pokémon to add. Or press **Random**.'
          : 'Your team is full. Remove a Pokémon to add another.',
      ),
      colour: COLOURS.grass,
      fields: teamFields(pack, contender, ranked),
      footer: 'Nothing changes until you press Save. Pokémon that you leave out keep their levels.',
      scene: teamScene(pack, contender),
    },
    rows: [
      ...menuRows(idOf('type'), 'Add a Pokémon: choose its type', types),
      ...menuRows(
        idOf('add'),
        `Add which ${openType} Pokémon?`,
        speciesOptions(
          pack,
          addable.filter((species) => species.type === openType),
          page,
          ranked,
        ),
      ),
      ...menuRows(idOf('remove'), 'Remove a Pokémon', slots),
      ...menuRows(idOf('first'), 'Move a Pokémon to first place', slots.slice(1)),
      ...buttonRows(
        { ...button('Save', idOf('save'), ButtonStyle.Success), disabled: !canSave },
        button('Random', idOf('random')),
        { ...button('Clear', idOf('clear')), disabled: lineUp.length === 0 },
      ),
    ],
  };
}

function speciesOptions(pack: Pack, all: Species[], page: number, ranked: boolean): APISelectMenuOption[] {
  const size = all.length > MENU_SIZE ? MENU_SIZE - 1 : MENU_SIZE;
  const start = (page % Math.max(1, Math.ceil(all.length / size))) * size;
  const options = all.slice(start, start + size).map((species) => ({
    label: ranked ? `${species.name} · ${priceOf(species)} pts` : species.name,
    value: packLineUp(pack, [species]),
    description: `${species.hp} HP · ${statLine(species)}`,
  }));
  return all.length > MENU_SIZE ? [...options, { label: 'More…', value: MORE }] : options;
}
