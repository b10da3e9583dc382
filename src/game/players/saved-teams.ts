import type { Contender } from '../../engine/battle.js';
import type { Pack } from '../../engine/rules.js';
import { MAX_SAVED_TEAMS, MAX_TEAM_NAME, type SavedTeam, teamKey, tidyTeamName } from '../../model/saved-teams.js';
import { matchSpecies } from '../../pack/names.js';
import type { Reader } from '../../store/store.js';
import { teamLists } from '../../store/tables/saved-teams.js';
import { Refusal } from '../core/refusal.js';
import type { PlayerAction } from '../core/service.js';
import { pickTeam } from './teams.js';
import { loadTrainer, speciesNamed } from './trainers.js';

export async function teamsOf(reader: Reader, userId: string): Promise<SavedTeam[]> {
  return (await reader.get(teamLists, userId)) ?? [];
}

export function listTeams({ unlocked, member }: PlayerAction): Promise<SavedTeam[]> {
  return teamsOf(unlocked, member.id);
}

/** Keeps the caller's present team under a name, in place of any that has that name. */
export async function saveTeam(
  action: PlayerAction,
  text: string,
  ranked: boolean,
): Promise<{ saved: SavedTeam; replaced: SavedTeam | undefined; count: number }> {
  const { transaction, member, pack } = action;
  const trainer = await loadTrainer(action, member.id);
  const teams = await teamsOf(transaction, member.id);
  const replaced = findTeam(pack, teams, text);
  const name = replaced?.name ?? tidyTeamName(text);
  if (teamKey(name) === '' || Array.from(name).length > MAX_TEAM_NAME) {
    throw new Refusal({ code: 'team-name', limit: MAX_TEAM_NAME });
  }
  const saved = { name, lineUp: ranked ? trainer.rankedTeam : trainer.team, ranked };
  if (saved.lineUp.length === 0) throw new Refusal({ code: 'no-team-to-save', ranked });
  if (!replaced && teams.length >= MAX_SAVED_TEAMS) throw new Refusal({ code: 'teams-full', limit: MAX_SAVED_TEAMS });
  const kept = replaced ? teams.with(teams.indexOf(replaced), saved) : [...teams, saved];
  transaction.set(teamLists, member.id, kept);
  return { saved, replaced, count: kept.length };
}

/** Makes a saved team the present one. It comes back with `ranked` as it was loaded, and stays saved as it was. */
export async function loadTeam(
  action: PlayerAction,
  text: string,
  asRanked: boolean | undefined,
): Promise<{ team: SavedTeam; contender: Contender }> {
  const team = teamCalled(action.pack, await listTeams(action), text);
  const lineUp = speciesNamed(action.pack, team.lineUp);
  if (lineUp.length === 0) throw new Refusal({ code: 'team-off-roster', name: team.name });
  const ranked = asRanked ?? team.ranked;
  return { team: { ...team, ranked }, contender: await pickTeam(action, lineUp, ranked) };
}

export async function deleteTeam({ transaction, member, pack }: PlayerAction, text: string): Promise<SavedTeam> {
  const teams = await teamsOf(transaction, member.id);
  const team = teamCalled(pack, teams, text);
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

function teamCalled(pack: Pack, teams: SavedTeam[], text: string): SavedTeam {
  const team = findTeam(pack, teams, text);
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
