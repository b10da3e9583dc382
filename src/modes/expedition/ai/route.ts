import { newPokemon, type Pokemon } from '../../../engine/pokemon.js';
import { pick, type Random, sample, shuffled } from '../../../engine/random.js';
import type { Reward, Route, Stage } from '../model/rules.js';
import type { Terrain } from './twists.js';

const STARTERS = 6;
const STARTER_LEVEL = 3;
const OFFERS = 3;
const TYPES_KNOWN_A_STAGE = 1.3;

interface Step {
  foes: number;
  level: number;
  patterns: string[];
  /** What a win offers in place of one recruit. */
  extra?: 'training' | 'life';
}

const PLAIN = ['A'];
const MIXED = ['A', 'A', 'AAAS', 'AAS'];

/** Tuned with the expedition benchmark. */
const CURVE: Step[] = [
  { foes: 3, level: 1, patterns: PLAIN },
  { foes: 3, level: 2, patterns: PLAIN },
  { foes: 4, level: 4, patterns: MIXED },
  { foes: 4, level: 8, patterns: MIXED, extra: 'training' },
  { foes: 5, level: 12, patterns: MIXED },
  { foes: 5, level: 18, patterns: MIXED, extra: 'life' },
  { foes: 6, level: 23, patterns: MIXED, extra: 'training' },
  { foes: 6, level: 29, patterns: MIXED },
  { foes: 6, level: 36, patterns: MIXED, extra: 'life' },
  { foes: 6, level: 44, patterns: MIXED, extra: 'training' },
  { foes: 6, level: 53, patterns: MIXED },
  { foes: 6, level: 64, patterns: PLAIN },
];
const TRAINING_LEVELS = 3;

/** Draws a route without trying it. Undefined if the roster is too short to choose starters from. */
export function drawRoute(terrain: Terrain, random: Random): Route | undefined {
  const { roster, chart, rules, mode, pokedex, pace } = terrain;
  if (roster.length < STARTERS) return undefined;
  const drawTeam = (size: number, level: number): Pokemon[] =>
    sample(random, roster, size).map((species) => newPokemon(species, Math.min(level, rules.maxLevel)));

  // Recruits are at the next foe's level, where one is usually worth a place.
  function drawRewards({ extra }: Step, next: Step): Reward[] {
    const recruits = drawTeam(extra ? OFFERS - 1 : OFFERS, Math.max(STARTER_LEVEL, next.level));
    const rewards: Reward[] = recruits.map((pokemon) => ({ kind: 'recruit', pokemon }));
    if (extra) rewards.push(extra === 'life' ? { kind: extra } : { kind: extra, levels: TRAINING_LEVELS });
    return rewards;
  }

  // A foe learns the chart in one order, so its Pokédex only grows along the route.
  const learnt = shuffled(random, chart.types);
  const curve = CURVE.map((step) => ({ ...step, level: Math.ceil(step.level * pace) }));
  const stages = curve.map((step, index): Stage => {
    const next = curve[index + 1];
    const known = learnt.slice(0, Math.round(TYPES_KNOWN_A_STAGE * (index + 1)));
    const team = drawTeam(Math.min(step.foes, rules.teamLimit), step.level);
    return {
      foe: { team, pokedex: [...new Set([...pokedex, ...known])] },
      pattern: pick(random, step.patterns),
      rewards: next ? drawRewards(step, next) : [],
    };
  });
  return { mode, criterion: 'hp', rules, chart, starters: drawTeam(STARTERS, STARTER_LEVEL), pokedex, stages };
}
