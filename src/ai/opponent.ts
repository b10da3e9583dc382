import type { Battle } from '../engine/battle.js';
import type { Fighter } from '../engine/pokemon.js';
import { fraction, type Random } from '../engine/random.js';
import { opposite, type Side } from '../engine/sides.js';
import { ATTACK, type Choice, fighterAfter, SPECIAL } from '../engine/turn.js';
import type { Difficulty } from '../model/seat.js';
import type { Computation } from './scheduler.js';
import { type Outlook, specialChance } from './search-game.js';

/** How often easy swaps out of a bad matchup, and how often it swaps for no gain. */
const EASY_SWAPS = { toEscape: 0.4, onAWhim: 0.2 };
const NORMAL: Outlook = { habit: 1, maxDepth: 1, horizon: 6, maxTurns: 100 };
const HARD: Omit<Outlook, 'habit'> = { maxDepth: 12, horizon: 40, maxTurns: 10_000 };
/** How many of the foe's latest choices hard remembers. */
const MEMORY = 12;

/** The computer's choice for the next turn. `foeChoices` holds the foe's letters for finished turns only. */
export function* chooseMove(
  battle: Battle,
  side: Side,
  difficulty: Difficulty,
  random: Random,
  foeChoices = '',
): Computation<Choice> {
  let chance: number;
  if (difficulty === 'easy') chance = urgeToSwap(battle, side);
  else if (difficulty === 'normal') chance = yield* specialChance(battle, side, NORMAL);
  else {
    const habit = attackingHabit(foeChoices.slice(0, battle.turns));
    chance = yield* specialChance(battle, side, { ...HARD, habit });
  }
  return fraction(random) < chance ? SPECIAL : ATTACK;
}

/** Easy plays as a beginner does: it looks at the types on the field, and not at the turn that a swap costs. */
function urgeToSwap(battle: Battle, side: Side): number {
  const { effectiveness } = battle.chart;
  const foe = battle.sides[opposite(side)].line[0]!.typeIndex;
  const edge = ({ typeIndex }: Fighter): number => effectiveness[typeIndex]![foe]! - effectiveness[foe]![typeIndex]!;
  const fighter = battle.sides[side].line[0]!;
  const relief = fighterAfter(battle, side, SPECIAL);
  if (relief === fighter || edge(fighter) > 0 || edge(relief) < edge(fighter)) return 0;
  return edge(fighter) < 0 && edge(relief) > edge(fighter) ? EASY_SWAPS.toEscape : EASY_SWAPS.onAWhim;
}

/** How far to trust that the foe will attack whatever the position. */
function attackingHabit(foeChoices: string): number {
  const recent = foeChoices.slice(-MEMORY);
  const specials = recent.split(SPECIAL).length - 1;
  if (specials === 0) return recent.length >= 4 ? 1 : 0.7;
  return Math.max(0, 0.7 - specials / recent.length);
}
