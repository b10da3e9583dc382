import type { APIApplicationCommandOptionChoice } from 'discord.js';
import type { Contender } from '../../engine/battle.js';
import type { Pack } from '../../engine/rules.js';
import type { Translator } from '../../i18n/translator.js';
import { MAX_SAVED_TEAMS, type SavedTeam } from '../../model/saved-teams.js';
import { controlId } from '../controls.js';
import { pokemonName } from '../figures.js';
import { bold, clip, dotted, isolated, lines, literal, small } from '../text.js';
import { COLOURS, confirmation, field, type View } from '../view.js';
import { savedTeamView } from './team.js';

export function teamListView(t: Translator, teams: SavedTeam[], shinies: string[]): View {
  return {
    card: {
      title: t('teams-title', { count: teams.length, limit: MAX_SAVED_TEAMS }),
      description: t(teams.length === 0 ? 'teams-none' : 'teams-how-to-load'),
      colour: COLOURS.grass,
      fields: teams.map((team) =>
        field(dotted(literal(team.name), team.ranked && t('teams-ranked')), members(t, team.lineUp, shinies)),
      ),
    },
  };
}

export function teamKeptView(t: Translator, saved: SavedTeam, count: number, shinies: string[]): View {
  return {
    content: lines(
      t('teams-kept', { name: bold(saved.name), pokemon: members(t, saved.lineUp, shinies) }),
      small(t('teams-count', { count, limit: MAX_SAVED_TEAMS })),
    ),
  };
}

export function replaceTeamView(
  t: Translator,
  before: SavedTeam,
  after: SavedTeam,
  mark: string,
  shinies: string[],
): View {
  const teams = {
    name: bold(before.name),
    before: members(t, before.lineUp, shinies),
    after: members(t, after.lineUp, shinies),
  };
  const id = controlId('replace-team', mark, after.ranked);
  return confirmation(t('teams-replace-question', teams), t('teams-replace-yes'), id, t('teams-keep'));
}

export function deleteTeamView(t: Translator, team: SavedTeam, mark: string, shinies: string[]): View {
  const question = t('teams-delete-question', { name: bold(team.name), pokemon: members(t, team.lineUp, shinies) });
  return confirmation(question, t('teams-delete-yes'), controlId('delete-team', mark), t('teams-keep'));
}

export function teamDeletedView(t: Translator, { name }: SavedTeam): View {
  return { content: t('teams-deleted', { name: bold(name) }) };
}

export function teamLoadedView(t: Translator, pack: Pack, player: string, team: SavedTeam, contender: Contender): View {
  const card = savedTeamView(t, pack, player, contender, team.ranked).card!;
  const leftOut = contender.team.reduce(
    (names, { species }) => names.toSpliced(names.indexOf(species.name), 1),
    team.lineUp,
  );
  return {
    card: {
      ...card,
      title: t('teams-loaded', { name: literal(team.name), ranked: team.ranked }),
      description: lines(
        leftOut.length > 0 && t('teams-left-out', { pokemon: members(t, leftOut, []) }),
        leftOut.length > 0 && team.ranked && t('teams-mend-first'),
        card.description,
      ),
    },
  };
}

export function teamChoice(
  t: Translator,
  pack: Pack,
  { name, lineUp }: SavedTeam,
): APIApplicationCommandOptionChoice<string> {
  const present = lineUp.filter((each) => pack.species.some((species) => species.name === each));
  const details = t.list(
    present.map((each) => isolated(t.species(each))),
    'commas',
  );
  return { name: clip(dotted(isolated(name), details || undefined), 100), value: name };
}

function members(t: Translator, lineUp: string[], shinies: string[]): string {
  return t.list(lineUp.map((name) => literal(pokemonName(t, name, shinies.includes(name)))));
}
