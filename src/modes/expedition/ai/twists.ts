import { type Random, sample } from '../../../engine/random.js';
import {
  battleRules,
  type BattleRules,
  type LineMode,
  type Pack,
  type Species,
  type TypeChart,
} from '../../../engine/rules.js';
import type { Twist } from '../model/rules.js';

/** All that a twist may change. */
export interface Terrain {
  roster: Species[];
  chart: TypeChart;
  rules: BattleRules;
  mode: LineMode;
  /** The types that both sides know from the start. */
  pokedex: string[];
  /** The share of the curve's levels that foes and recruits have. */
  pace: number;
}

const LARGEST_TEAM = 6;
const SMALL_TEAM = 4;
const FEW_TYPES = 4;
const GROWTH = 3;
/** At the usual levels, tripled growth would leave all but the newest recruits useless. */
const GROWTH_PACE = 0.5;

/** Each gives what it changes, or nothing where it would leave this pack as it is. */
const CHANGES: Record<Twist, (terrain: Terrain, random: Random) => Partial<Terrain> | undefined> = {
  inverse: ({ chart }) => recharted(chart, (factor) => (factor === 0 ? 2 : 1 / factor)),
  'small-team': ({ rules }) =>
    rules.teamLimit > SMALL_TEAM ? { rules: { ...rules, teamLimit: SMALL_TEAM } } : undefined,
  sharp: ({ chart }) => recharted(chart, (factor) => factor * factor),
  set: () => ({ mode: 'set' }),
  'few-types': narrowed,
  growth: ({ rules }) =>
    rules.levelBonus > 0
      ? { rules: { ...rules, levelBonus: rules.levelBonus * GROWTH }, pace: GROWTH_PACE }
      : undefined,
  'full-pokedex': ({ chart }) => ({ pokedex: chart.types }),
};

export function twisted(pack: Pack, twist: Twist, random: Random): Terrain | undefined {
  const rules = { ...battleRules(pack.rules), teamLimit: Math.min(pack.rules.teamLimit, LARGEST_TEAM) };
  const plain: Terrain = { roster: pack.species, chart: pack.chart, rules, mode: 'rotate', pokedex: [], pace: 1 };
  const change = CHANGES[twist](plain, random);
  return change && { ...plain, ...change };
}

function recharted(
  { types, effectiveness }: TypeChart,
  change: (factor: number) => number,
): Partial<Terrain> | undefined {
  if (effectiveness.flat().every((factor) => change(factor) === factor)) return undefined;
  return { chart: { types, effectiveness: effectiveness.map((row) => row.map(change)) } };
}

/** The chart shrinks with the roster, or the foes would know types that the party can never meet. */
function narrowed({ roster, chart }: Terrain, random: Random): Partial<Terrain> | undefined {
  const inUse = [...chart.types.keys()].filter((index) => roster.some(({ type }) => type === chart.types[index]));
  if (inUse.length <= FEW_TYPES) return undefined;
  const kept = sample(random, inUse, FEW_TYPES);
  const types = kept.map((index) => chart.types[index]!);
  const effectiveness = kept.map((attacker) => kept.map((defender) => chart.effectiveness[attacker]![defender]!));
  return { roster: roster.filter(({ type }) => types.includes(type)), chart: { types, effectiveness } };
}
