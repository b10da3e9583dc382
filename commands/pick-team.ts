import type { Answer } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { inAllowedChannel } from '../src/discord/routing/guards.js';
import type { ControlRequest } from '../src/discord/routing/request.js';
import { rankedBudget, teamPrice } from '../src/engine/budget.js';
import type { Pack, Species } from '../src/engine/rules.js';
import { Refusal } from '../src/game/core/refusal.js';
import { pickTeam, previewTeam, speciesCalled } from '../src/game/players/teams.js';
import { matchSpecies, searchSpecies } from '../src/pack/names.js';
import { speciesChoice } from '../src/views/dex.js';
import { savedTeamView } from '../src/views/players/team.js';
import { rosterFingerprint, unpackLineUp } from '../src/views/players/team-draft.js';
import { MORE, teamEditorView } from '../src/views/players/team-editor.js';
import { MENU_SIZE } from '../src/views/view.js';
import { choiceOption, chosen, slashCommand } from './options.js';

const METHODS = ['random', 'manual'] as const;
const EDITS = ['type', 'add', 'remove', 'first', 'random', 'clear', 'save'] as const;

const controls = {
  team: control({
    /** Edit, ranked, roster fingerprint, packed line-up, open type (0 for none), its page. */
    args: [arg.oneOf(EDITS), arg.flag, arg.id, arg.matching(/^([0-9a-z]{2}){0,12}$/), arg.number, arg.number],
    guards: [],
    run: editTeam,
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const pickTeamCommand: Command = {
  help: (t, { rules }) => ({ trainer: t('help-pick-team', { limit: rules.teamLimit }) }),

  define(t, pack) {
    const command = slashCommand('pick-team', t('team-command'));
    command.addStringOption(
      choiceOption('method', t('team-option-method'), METHODS, (method) => t(`team-option-method-${method}`)),
    );
    for (const [slot, name] of slotNames(pack).entries()) {
      command.addStringOption((option) =>
        option
          .setName(name)
          .setDescription(t('team-option-slot', { slot: slot + 1 }))
          .setAutocomplete(true),
      );
    }
    return command.addBooleanOption((option) => option.setName('ranked').setDescription(t('team-option-ranked')));
  },

  isPrivate: (options) => options.getBoolean('ranked') === true || options.data.length === 0,

  guards: [inAllowedChannel],

  async run({ options, pack, member, language, act }) {
    const ranked = options.getBoolean('ranked') ?? false;
    const isRandom = chosen(options, 'method', METHODS) === 'random';
    const names = slotNames(pack).flatMap((name) => options.getString(name) ?? []);
    if (isRandom && names.length > 0) throw new Refusal('random-with-names');
    if (!isRandom && names.length === 0) {
      const saved = await act(previewTeam, 'saved', ranked);
      return { to: 'private', view: (t) => teamEditorView(t, pack, saved, { ranked, type: 0, page: 0 }) };
    }
    const team = await act(
      pickTeam,
      isRandom ? 'random' : names.map((name) => speciesCalled(pack, name, language)),
      ranked,
    );
    return { to: ranked ? 'private' : 'public', view: (t) => savedTeamView(t, pack, member.name, team, ranked) };
  },

  autocomplete(t, pack, options) {
    const focused = options.getFocused(true);
    if (!options.getBoolean('ranked')) {
      return searchSpecies(pack, focused.value, MENU_SIZE, t.language).map(({ species, form }) =>
        speciesChoice(t, species, form),
      );
    }
    const others = slotNames(pack).flatMap((name) => {
      const match = name === focused.name ? undefined : matchSpecies(pack, options.getString(name) ?? '', t.language);
      return match && 'found' in match ? [match.found] : [];
    });
    return searchSpecies(pack, focused.value, MENU_SIZE + others.length, t.language)
      .filter(({ species }) => !others.includes(species))
      .slice(0, MENU_SIZE)
      .map(({ species, form }) => speciesChoice(t, species, form, rankedBudget(pack) - teamPrice(others)));
  },

  controls,
};

async function editTeam(
  request: ControlRequest,
  edit: (typeof EDITS)[number],
  ranked: boolean,
  fingerprint: string,
  packed: string,
  type: number,
  page: number,
): Promise<Answer> {
  const {
    pack,
    member,
    act,
    selected: [value = ''],
  } = request;
  if (fingerprint !== rosterFingerprint(pack)) throw new Refusal('editor-outdated');
  const lineUp = unpackLineUp(pack, packed);
  if (edit === 'save') {
    const team = await act(pickTeam, lineUp, ranked);
    return { to: 'here', view: (t) => savedTeamView(t, pack, member.name, team, ranked) };
  }

  const slot = Number(value);
  const others = lineUp.filter((_, index) => index !== slot);
  const drafts: Record<typeof edit, Species[] | 'random'> = {
    type: lineUp,
    add: value === MORE ? lineUp : unpackLineUp(pack, packed + value),
    remove: others,
    first: [...lineUp.slice(slot, slot + 1), ...others],
    random: 'random',
    clear: [],
  };
  const state =
    edit === 'type'
      ? { ranked, type: Number(value) || 0, page: 0 }
      : { ranked, type, page: value === MORE ? page + 1 : page };
  const draft = await act(previewTeam, drafts[edit], ranked);
  return { to: 'here', view: (t) => teamEditorView(t, pack, draft, state) };
}

function slotNames({ rules }: Pack): string[] {
  return Array.from({ length: rules.teamLimit }, (_, slot) => `pokemon${slot + 1}`);
}
