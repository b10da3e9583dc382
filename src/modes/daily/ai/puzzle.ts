import { Effort } from '../../../ai/effort.js';
import type { Computation } from '../../../ai/scheduler.js';
import type { BattleSetup } from '../../../engine/battle.js';
import { newPokemon } from '../../../engine/pokemon.js';
import { pick, type Random, seededRandom } from '../../../engine/random.js';
import { battleRules, type Criterion, type LineMode, type Pack, type Species } from '../../../engine/rules.js';
import { bothSides } from '../../../engine/sides.js';
import { tryPuzzle } from './puzzle-trial.js';

export interface Puzzle {
  /** The player is side 0. */
  setup: BattleSetup;
  /** The opponent's choices, repeated for as long as the battle lasts. */
  opponent: string;
  /** A winning line with the fewest SPECIALs. */
  solution: string;
  /** From 1 on Monday to 7 on Sunday. */
  stars: number;
}

interface Recipe {
  teamSize: number;
  opponents: string[];
  /** The fewest SPECIALs that win. */
  specials: number;
  /** The least and the most often that guessing may win. */
  luck: [number, number];
}

const WEEK: Recipe[] = [
  { teamSize: 3, opponents: ['A'], specials: 1, luck: [0.15, 0.45] },
  { teamSize: 3, opponents: ['A'], specials: 1, luck: [0.085, 0.145] },
  { teamSize: 3, opponents: ['A', 'AAS'], specials: 1, luck: [0.04, 0.08] },
  { teamSize: 4, opponents: ['A', 'AAS'], specials: 2, luck: [0.025, 0.05] },
  { teamSize: 4, opponents: ['A', 'AAS', 'AAAS'], specials: 2, luck: [0.012, 0.024] },
  { teamSize: 4, opponents: ['AAS', 'ASA', 'AAAS'], specials: 2, luck: [0.003, 0.011] },
  { teamSize: 4, opponents: ['AAS', 'ASA', 'SAA'], specials: 3, luck: [0, 0.004] },
];

/** Everyone starts at level 1, so sorting by level would show the player nothing. */
const CRITERIA: Criterion[] = ['hp', 'attack', 'defence', 'speed'];
const TURNS_FOR_THE_DAY = 800_000;
const TURNS_FOR_AN_EASIER_DAY = 60_000;
/** Drawing teams and setting them up costs about as much as playing this many turns. */
const COST_OF_A_DRAW = 40;

/** The puzzle of a UTC day, given as YYYY-MM-DD. Undefined only if the pack seems to admit none. */
export function* dailyPuzzle(pack: Pack, date: string): Computation<Puzzle | undefined> {
  const weekday = daysSinceMonday(date);
  const random = seededRandom(date, 'puzzle');
  // An unusual pack may have nothing hard enough, and an easier puzzle is better than none.
  for (let day = weekday; day >= 0; day--) {
    const effort = new Effort(day === weekday ? TURNS_FOR_THE_DAY : TURNS_FOR_AN_EASIER_DAY);
    const found = yield* search(pack, WEEK[day]!, random, effort);
    if (found) return { ...found, stars: weekday + 1 };
  }
  return undefined;
}

function daysSinceMonday(date: string): number {
  const day = new Date(`${date}T00:00:00Z`);
  if (Number.isNaN(day.getTime()) || day.toISOString().slice(0, 10) !== date) {
    throw new RangeError(`A puzzle's date must be a real day written as YYYY-MM-DD, not "${date}".`);
  }
  return (day.getUTCDay() + 6) % 7;
}

/** Draws battles until one fits the recipe, and settles for the nearest if none does. */
function* search(
  pack: Pack,
  recipe: Recipe,
  random: Random,
  effort: Effort,
): Computation<Omit<Puzzle, 'stars'> | undefined> {
  const [least, most] = recipe.luck;
  let nearest: Omit<Puzzle, 'stars'> | undefined;
  let nearestMiss = Infinity;
  while (nearestMiss > 0 && !effort.spent) {
    const setup = drawSetup(pack, Math.min(recipe.teamSize, pack.rules.teamLimit), random);
    const opponent = pick(random, recipe.opponents);
    const trial = yield* tryPuzzle(setup, opponent, recipe.specials, random, effort);
    effort.turns += COST_OF_A_DRAW;
    if (effort.pauseDue()) yield;
    if (!trial) continue;
    const miss = Math.max(0, least - trial.luck, trial.luck - most);
    if (miss < nearestMiss) [nearest, nearestMiss] = [{ setup, opponent, solution: trial.solution }, miss];
  }
  return nearest;
}

function drawSetup(pack: Pack, teamSize: number, random: Random): BattleSetup {
  // In Set, SPECIAL moves nobody in a line shorter than four.
  const modes: LineMode[] = teamSize >= 4 ? ['set', 'rotate', 'optimise'] : ['rotate', 'optimise'];
  const drawn = drawSpecies(pack.species, teamSize * 2, random);
  const sides = bothSides(() => ({
    team: drawn.splice(0, teamSize).map((species) => newPokemon(species)),
    pokedex: [],
  }));
  const rules = battleRules(pack.rules);
  return { mode: pick(random, modes), criterion: pick(random, CRITERIA), rules, chart: pack.chart, sides };
}

/** No species comes twice unless the roster is too short, so that each name on the field means one Pokémon. */
function drawSpecies(roster: Species[], count: number, random: Random): Species[] {
  const drawn: Species[] = [];
  while (drawn.length < count) {
    const species = pick(random, roster);
    if (roster.length < count || !drawn.includes(species)) drawn.push(species);
  }
  return drawn;
}
