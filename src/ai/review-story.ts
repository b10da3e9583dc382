import { type Battle, type BattleSetup, isOver, startBattle } from '../engine/battle.js';
import { type Fighter, formName } from '../engine/pokemon.js';
import { bothSides, opposite, type Pair, type Side, SIDES } from '../engine/sides.js';
import { choiceAt, type Choices, fighterAfter, playTurn } from '../engine/turn.js';
import type { Matchup } from '../model/review.js';
import type { Effort } from './effort.js';
import { lead } from './evaluate.js';
import type { Computation } from './scheduler.js';

/** Noting a turn down costs about as much as playing this many in a search. */
const COST_OF_A_TURN = 5;

/** A Pokémon's meetings with one foe, under the names that they had when they first met. */
interface Duel {
  name: string;
  foe: string;
  effectiveness: number;
  knockedOut: boolean;
  hpTaken: number;
}

/** What happened in a recorded battle. */
export interface Story {
  end: Battle;
  leads: number[];
  /** By side, then by the Pokémon's slot, then by the foe's. */
  duels: Pair<Map<number, Duel>[]>;
}

export function* readStory(setup: BattleSetup, choices: Choices, effort: Effort): Computation<Story> {
  const battle = startBattle(setup);
  const leads = [lead(battle)];
  const duels = bothSides((side) => battle.sides[side].team.map(() => new Map<number, Duel>()));
  while (battle.turns < choices[0].length && !isOver(battle)) {
    const chosen = bothSides((side) => choiceAt(choices[side], battle.turns));
    const fighters = bothSides((side) => fighterAfter(battle, side, chosen[side]));
    const hpBefore = bothSides((side) => fighters[side].hp);
    const meetings = bothSides((side) => duelOf(duels[side], fighters[side], fighters[opposite(side)], battle));
    playTurn(battle, ...chosen);
    for (const side of SIDES) {
      const { hp } = fighters[opposite(side)];
      meetings[side].hpTaken += Math.max(0, hpBefore[opposite(side)] - Math.max(0, hp));
      meetings[side].knockedOut = hp <= 0;
    }
    leads.push(lead(battle));
    effort.turns += COST_OF_A_TURN;
    if (effort.pauseDue()) yield;
  }
  return { end: battle, leads, duels };
}

function duelOf(duels: Map<number, Duel>[], fighter: Fighter, foe: Fighter, { chart }: Battle): Duel {
  const duel = duels[fighter.slot]!.get(foe.slot) ?? {
    name: formName(fighter),
    foe: formName(foe),
    effectiveness: chart.effectiveness[fighter.typeIndex]![foe.typeIndex]!,
    knockedOut: false,
    hpTaken: 0,
  };
  duels[fighter.slot]!.set(foe.slot, duel);
  return duel;
}

/** The matchup that did most for `victor`, as `side` sees it. The story must have at least one turn. */
export function decidingMatchup(story: Story, victor: Side, side: Side): Matchup {
  const records = story.duels[victor].map((byFoe) => [...byFoe.values()]).filter((duels) => duels.length > 0);
  const knockouts = (duels: Duel[]): number => duels.filter((duel) => duel.knockedOut).length;
  const hpTaken = (duels: Duel[]): number => duels.reduce((sum, duel) => sum + duel.hpTaken, 0);
  const best = records.sort((a, b) => knockouts(b) - knockouts(a) || hpTaken(b) - hpTaken(a))[0]!;
  const { name, foe, effectiveness } = best.sort(
    (a, b) => Number(b.knockedOut) - Number(a.knockedOut) || b.effectiveness - a.effectiveness || b.hpTaken - a.hpTaken,
  )[0]!;
  const [mine, theirs] = victor === side ? [name, foe] : [foe, name];
  return { mine, theirs, knockouts: knockouts(best), effectiveness };
}

/** The turn on which whoever ended ahead took the lead for good or, if they never lacked it, gained most. */
export function turningPointOf(leads: readonly number[]): number | undefined {
  const sign = Math.sign(leads.at(-1)!);
  if (sign === 0) return undefined;
  const lastNotAhead = leads.findLastIndex((value) => value * sign <= 0);
  if (lastNotAhead >= 0) return lastNotAhead + 1;
  let turningPoint: number | undefined;
  let widest = 0;
  for (let turn = 1; turn < leads.length; turn++) {
    // A gain counts for less the more settled the battle already was.
    const gain = (leads[turn]! - leads[turn - 1]!) * sign * (1 - leads[turn - 1]! * sign);
    if (gain > widest) [turningPoint, widest] = [turn, gain];
  }
  return turningPoint;
}
