import type { Battle } from '../engine/battle.js';
import { lineAfterSpecial } from '../engine/line.js';
import type { Fighter } from '../engine/pokemon.js';
import { fraction, type Random } from '../engine/random.js';
import { opposite, type Side } from '../engine/sides.js';
import { ATTACK, type Choice, SPECIAL } from '../engine/turn.js';
import { specialChance } from './search-game.js';
import type { Thought } from './think.js';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const EASY_SWAP_CHANCE = 0.5;
const NORMAL_OUTLOOK = { habit: 1, maxDepth: 1, maxTurns: 100 };
const HARD_MAX_DEPTH = 12;
const HARD_MAX_TURNS = 24_000;
/** How many of the foe's latest choices hard remembers. */
const MEMORY = 12;

/** The computer's choice for the next turn. `foeChoices` holds the foe's letters for finished turns only. */
export function* chooseMove(
  battle: Battle,
  side: Side,
  difficulty: Difficulty,
  random: Random,
  foeChoices = '',
): Thought<Choice> {
  let chance: number;
  if (difficulty === 'easy') chance = swapImprovesTypes(battle, side) ? EASY_SWAP_CHANCE : 0;
  else if (difficulty === 'normal') chance = yield* specialChance(battle, side, NORMAL_OUTLOOK);
  else {
    const habit = attackingHabit(foeChoices.slice(0, battle.turns));
    chance = yield* specialChance(battle, side, { habit, maxDepth: HARD_MAX_DEPTH, maxTurns: HARD_MAX_TURNS });
  }
  return fraction(random) < chance ? SPECIAL : ATTACK;
}

/** Easy plays as a beginner does: it looks at the types on the field, and not at the turn that a swap costs. */
function swapImprovesTypes(battle: Battle, side: Side): boolean {
  const { effectiveness } = battle.chart;
  const foe = battle.sides[opposite(side)].line[0]!.typeIndex;
  const edge = ({ typeIndex }: Fighter): number => effectiveness[typeIndex]![foe]! - effectiveness[foe]![typeIndex]!;
  const now = edge(battle.sides[side].line[0]!);
  return now < 0 && edge(lineAfterSpecial(battle.sides[side], battle)[0]!) > now;
}

/** How far to trust that the foe will attack whatever the position. */
function attackingHabit(foeChoices: string): number {
  const recent = foeChoices.slice(-MEMORY);
  const specials = recent.split(SPECIAL).length - 1;
  if (specials === 0) return recent.length >= 4 ? 1 : 0.7;
  return Math.max(0, 0.7 - specials / recent.length);
}
