import type { Contender } from '../../engine/battle.js';
import { randomRankedTeam, rankedProblem } from '../../engine/budget.js';
import { newPokemon, randomSpecies } from '../../engine/pokemon.js';
import { seededRandom } from '../../engine/random.js';
import type { Pack, Species } from '../../engine/rules.js';
import { withShinies } from '../../model/collection/shinies.js';
import type { Reason } from '../../model/reasons.js';
import type { Trainer } from '../../model/trainer.js';
import { matchSpecies } from '../../pack/names.js';
import { officialSpecies } from '../../pack/official-names.js';
import type { Action, PlayerAction } from '../core/action.js';
import { Refusal } from '../core/refusal.js';
import { contenderOf, editTrainer, loadTrainer, speciesNamed } from './trainers.js';

export function speciesCalled(pack: Pack, text: string, language: string): Species {
  const match = matchSpecies(pack, text, language);
  if ('found' in match) return match.found;
  const name = officialSpecies(text, language);
  if (name !== undefined && match.problem === 'unknown') throw new Refusal({ code: 'off-roster', name });
  const code = match.problem === 'unknown' ? 'unknown-name' : 'ambiguous-name';
  throw new Refusal({ code, text, suggestions: match.suggestions.map(({ name }) => name) });
}

function drawTeam({ pack, newSeed }: Action, ranked: boolean): Species[] {
  return (ranked ? randomRankedTeam : randomSpecies)(pack, seededRandom(newSeed()));
}

export function checkTeam(pack: Pack, lineUp: Species[], ranked: boolean): void {
  const limit = pack.rules.teamLimit;
  if (lineUp.length < 1 || lineUp.length > limit) throw new Refusal({ code: 'team-size', limit });
  const problem = ranked ? rankedProblem(pack, lineUp) : undefined;
  if (problem?.kind === 'repeat') throw new Refusal({ code: 'ranked-repeat', name: problem.name });
  if (problem) throw new Refusal({ code: 'over-budget', price: problem.price, budget: problem.budget });
}

/** Saves the given line-up, or a random one, and returns it as it would enter a battle. */
export async function pickTeam(
  action: PlayerAction,
  picked: Species[] | 'random',
  ranked: boolean,
): Promise<Contender> {
  const lineUp = picked === 'random' ? drawTeam(action, ranked) : picked;
  checkTeam(action.pack, lineUp, ranked);
  const trainer = await editTrainer(action, action.member.id);
  trainer[ranked ? 'rankedTeam' : 'team'] = lineUp.map(({ name }) => name);
  return fielded(action.pack, trainer, lineUp, ranked);
}

/** A line-up as it would enter a battle, without saving it. */
export async function previewTeam(
  action: PlayerAction,
  draft: Species[] | 'saved' | 'random',
  ranked: boolean,
): Promise<Contender> {
  const trainer = await loadTrainer(action, action.member.id);
  const saved = speciesNamed(action.pack, ranked ? trainer.rankedTeam : trainer.team);
  const lineUp = draft === 'saved' ? saved : draft === 'random' ? drawTeam(action, ranked) : draft;
  return fielded(action.pack, trainer, lineUp, ranked);
}

export interface ReadyTeam {
  contender: Contender;
  /** The trainer had no usable team, so this one is random. */
  gifted: boolean;
}

/** Why a change of pack keeps a trainer's team from playing as they picked it, if it does. */
export function outdatedTeam(pack: Pack, trainer: Trainer, ranked: boolean): Reason | undefined {
  const names = ranked ? trainer.rankedTeam : trainer.team;
  const left = speciesNamed(pack, names);
  // An unranked team with nobody left has nothing to mend, and plays as a random one that says so.
  if (left.length === 0 && !ranked) return undefined;
  const lost = left.reduce((others, { name }) => others.toSpliced(others.indexOf(name), 1), names);
  if (lost.length > 0) return { code: 'team-outdated', ranked, lost: [...new Set(lost)] };
  return ranked && rankedProblem(pack, left) ? { code: 'team-repriced' } : undefined;
}

/** Refuses the caller, if they have to mend their team before it plays. */
export async function requireCurrentTeam(action: PlayerAction, ranked: boolean): Promise<void> {
  const reason = outdatedTeam(action.pack, await loadTrainer(action, action.member.id), ranked);
  if (reason) throw new Refusal(reason);
}

/** The team that a trainer brings to a battle. Nobody has to pick one first, and nobody's plays short. */
export function readyTeam(action: Action, trainer: Trainer, ranked: boolean): ReadyTeam {
  const outdated = outdatedTeam(action.pack, trainer, ranked);
  if (outdated) throw new Refusal(outdated);
  const field = ranked ? 'rankedTeam' : 'team';
  const saved = speciesNamed(action.pack, trainer[field]);
  const gifted = saved.length === 0;
  const lineUp = gifted ? drawTeam(action, ranked) : saved;
  // A team that the pack has lost altogether is kept, in case that pack comes back.
  if (trainer[field].length === 0) trainer[field] = lineUp.map(({ name }) => name);
  return { contender: fielded(action.pack, trainer, lineUp, ranked), gifted };
}

function fielded(pack: Pack, trainer: Trainer, lineUp: Species[], ranked: boolean): Contender {
  if (!ranked) return contenderOf(trainer, lineUp, pack.chart);
  const pokedex = [...new Set(lineUp.map(({ type }) => type))];
  return withShinies(trainer, { team: lineUp.map((species) => newPokemon(species)), pokedex });
}
