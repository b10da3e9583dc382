import type { Contender } from '../../engine/battle.js';
import type { Pokemon } from '../../engine/pokemon.js';
import type { Pack, Species, TypeChart } from '../../engine/rules.js';
import { withShinies } from '../../model/collection/shinies.js';
import type { Trainer } from '../../model/trainer.js';
import { trainers } from '../../store/tables/trainer.js';
import type { Action } from '../core/action.js';

/** A user who has never played gets a blank trainer, which is stored only if it is saved. */
export async function loadTrainer(action: Action, userId: string): Promise<Trainer> {
  return (await action.transaction.get(trainers, userId)) ?? blankTrainer();
}

export function blankTrainer(): Trainer {
  return {
    team: [],
    rankedTeam: [],
    pokemon: {},
    pokedex: [],
    liveBattles: [],
    record: { wins: 0, losses: 0, draws: 0 },
    risk: { wins: 0, losses: 0 },
    tower: { battles: 0, cleared: 0, lost: 0 },
    daily: { bestStreak: 0 },
    servers: [],
  };
}

/** Loads a trainer that the caller is about to change. It is written when the action commits. */
export async function editTrainer(action: Action, userId: string): Promise<Trainer> {
  const trainer = await loadTrainer(action, userId);
  action.transaction.set(trainers, userId, trainer);
  return trainer;
}

/** Names that the pack no longer has are passed over, but stay stored in case it gets them back. */
export function speciesNamed(pack: Pack, names: readonly string[]): Species[] {
  return names
    .flatMap((name) => pack.species.find((species) => species.name === name) ?? [])
    .slice(0, pack.rules.teamLimit);
}

/** A line-up at the levels its trainer has raised it to, with the trainer's Pokédex. */
export function contenderOf(trainer: Trainer, lineUp: readonly Species[], chart: TypeChart): Contender {
  const keys = pokemonKeys(lineUp);
  const team = lineUp.map((species, slot): Pokemon => {
    const [level, experience] = trainer.pokemon[keys[slot]!] ?? [1, 0];
    return { species, level, experience };
  });
  const isSeen = (type: string): boolean => trainer.pokedex.includes(type) || lineUp.some((own) => own.type === type);
  return withShinies(trainer, { team, pokedex: chart.types.filter(isSeen) });
}

export function savedContender(pack: Pack, trainer: Trainer): Contender {
  return contenderOf(trainer, speciesNamed(pack, trainer.team), pack.chart);
}

/** Nothing goes down, whether battles overlapped or a pack has lowered the level cap, and nothing is paid twice. */
export function keepGains(trainer: Trainer, { team, pokedex }: Contender): void {
  pokemonKeys(team.map(({ species }) => species)).forEach((key, slot) => {
    const [level, experience] = trainer.pokemon[key] ?? [1, 0];
    trainer.pokemon[key] = [Math.max(level, team[slot]!.level), Math.max(experience, team[slot]!.experience)];
  });
  trainer.pokedex = [...new Set([...trainer.pokedex, ...pokedex])];
}

/** Repeats are numbered in pick order, which is how each keeps a level of its own. */
function pokemonKeys(lineUp: readonly Species[]): string[] {
  return lineUp.map(
    ({ name }, slot) => `${name}#${lineUp.slice(0, slot + 1).filter((other) => other.name === name).length}`,
  );
}
