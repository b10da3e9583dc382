import { createHash } from 'node:crypto';
import type { Contender } from '../../engine/battle.js';
import type { Pack } from '../../engine/rules.js';
import { MAX_SAVED_TEAMS, MAX_TEAM_NAME, type SavedTeam, teamKey, tidyTeamName } from '../../model/saved-teams.js';
import { matchSpecies } from '../../pack/names.js';
import type { Reader } from '../../store/store.js';
import { teamLists } from '../../store/tables/saved-teams.js';
import type { PlayerAction } from '../core/action.js';
import { Refusal } from '../core/refusal.js';
import { pickTeam } from './teams.js';
import { editTrainer, loadTrainer, speciesNamed } from './trainers.js';

export async function teamsOf(reader: Reader, userId: string): Promise<SavedTeam[]> {
  return (await reader.get(teamLists, userId)) ?? [];
}

export function listTeams({ unlocked, member }: PlayerAction): Promise<SavedTeam[]> {
  return teamsOf(unlocked, member.id);
}

/** Keeps the caller's present team under a name. If a different team has that name, nothing is saved: it is `inTheWay`. */
export async function saveTeam(
  action: PlayerAction,
  text: string,
  ranked: boolean,
): Promise<{ saved: SavedTeam; inTheWay?: SavedTeam; count: number }> {
  const { transaction, member, pack } = action;
  const teams = await teamsOf(transaction, member.id);
  const namesake = findTeam(pack, teams, text);
  const name = namesake?.name ?? tidyTeamName(text);
  if (teamKey(name) === '' || Array.from(name).length > MAX_TEAM_NAME) {
    throw new Refusal({ code: 'team-name', limit: MAX_TEAM_NAME });
  }
  const saved = await presentTeam(action, name, ranked);
  if (saved.lineUp.length === 0) throw new Refusal({ code: 'no-team-to-save', ranked });
  if (namesake) {
    return { saved, inTheWay: teamMark(namesake) === teamMark(saved) ? undefined : namesake, count: teams.length };
  }
  if (teams.length >= MAX_SAVED_TEAMS) throw new Refusal({ code: 'teams-full', limit: MAX_SAVED_TEAMS });
  transaction.set(teamLists, member.id, [...teams, saved]);
  return { saved, count: teams.length + 1 };
}

/** Saves over a team. `mark` is of the old and the new, and if either has changed since, nothing is done. */
export async function replaceTeam(
  action: PlayerAction,
  mark: string,
  ranked: boolean,
): Promise<{ saved: SavedTeam; count: number } | undefined> {
  const teams = await teamsOf(action.transaction, action.member.id);
  for (const [place, team] of teams.entries()) {
    const saved = await presentTeam(action, team.name, ranked);
    if (teamMark(team, saved) !== mark) continue;
    action.transaction.set(teamLists, action.member.id, teams.with(place, saved));
    return { saved, count: teams.length };
  }
  return undefined;
}

/** Stands for teams in a button's id, where their names would not fit. It changes if any of them does. */
export function teamMark(...teams: SavedTeam[]): string {
  const facts = teams.map(({ name, lineUp, ranked }) => [name, lineUp, ranked]);
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16);
}

async function presentTeam(action: PlayerAction, name: string, ranked: boolean): Promise<SavedTeam> {
  const { team, rankedTeam } = await loadTrainer(action, action.member.id);
  return { name, lineUp: ranked ? rankedTeam : team, ranked };
}

/** Makes a saved team the present one. It comes back with `ranked` as it was loaded, and stays saved as it was. */
export async function loadTeam(
  action: PlayerAction,
  text: string,
  asRanked: boolean | undefined,
): Promise<{ team: SavedTeam; contender: Contender }> {
  const team = await teamCalled(action, text);
  const lineUp = speciesNamed(action.pack, team.lineUp);
  if (lineUp.length === 0) throw new Refusal({ code: 'team-off-roster', name: team.name });
  const ranked = asRanked ?? team.ranked;
  const contender = await pickTeam(action, lineUp, ranked);
  // A ranked team keeps its gaps, so that it plays only once its owner has mended it.
  if (ranked) (await editTrainer(action, action.member.id)).rankedTeam = [...team.lineUp];
  return { team: { ...team, ranked }, contender };
}

/** Undefined if no team has that mark any more. */
export async function deleteTeam({ transaction, member }: PlayerAction, mark: string): Promise<SavedTeam | undefined> {
  const teams = await teamsOf(transaction, member.id);
  const team = teams.find((each) => teamMark(each) === mark);
  if (!team) return undefined;
  if (teams.length === 1) transaction.delete(teamLists, member.id);
  else transaction.set(teamLists, member.id, teams.toSpliced(teams.indexOf(team), 1));
  return team;
}

/** The teams whose names hold the text, or the one that it is the label of. */
export function searchTeams(pack: Pack, teams: SavedTeam[], text: string): SavedTeam[] {
  const meant = findTeam(pack, teams, text);
  const key = teamKey(text);
  return [...(meant ? [meant] : []), ...teams.filter((team) => team !== meant && teamKey(team.name).includes(key))];
}

export async function teamCalled(action: PlayerAction, text: string): Promise<SavedTeam> {
  const teams = await listTeams(action);
  const team = findTeam(action.pack, teams, text);
  if (team) return team;
  throw new Refusal(
    teams.length === 0 ? 'no-saved-teams' : { code: 'unknown-team', names: teams.map(({ name }) => name) },
  );
}

/** By name, or by a suggestion's label: the name, a dot, then Pokémon. So `Rain · 2` is not taken for `Rain`. */
function findTeam(pack: Pack, teams: SavedTeam[], text: string): SavedTeam | undefined {
  const key = teamKey(text);
  const isLabelOf = ({ name }: SavedTeam): boolean => {
    const start = `${teamKey(name)} · `;
    const first = key.slice(start.length).split(',', 1)[0]!;
    return key.startsWith(start) && /\p{L}/u.test(first) && 'found' in matchSpecies(pack, first);
  };
  const labelled = teams.filter(isLabelOf).sort((one, other) => other.name.length - one.name.length);
  return teams.find(({ name }) => teamKey(name) === key) ?? labelled[0];
}
