import { type Battle, cloneBattle, isOver, winnerOf } from './battle.js';
import { formName } from './pokemon.js';
import { bothSides, opposite, type Pair, type Side } from './sides.js';
import { ATTACK, type Choice, fighterAfter, playTurn, SPECIAL } from './turn.js';

/** One turn is too few to show what Special does to the pairings, and six would leave little to think about. */
export const OUTLOOK_TURNS = 3;

/** Who meets whom in one turn. */
export interface Pairing {
  forms: Pair<string>;
  faints: Pair<boolean>;
}

/** What follows from one side's choice, if its foe attacks and both then go on attacking. */
export interface Prospect {
  pairings: Pairing[];
  /** How many of the foe's Pokémon faint. */
  knockouts: number;
  /** How many of its own do. */
  losses: number;
  ending: 'none' | 'win' | 'draw' | 'loss';
}

export interface Outlook {
  prospects: Record<Choice, Prospect>;
  /** Attack, unless Special does strictly better. */
  favoured: Choice;
}

/** It reads only the battle, which holds no seed and no pending choice. The battle must not be over. */
export function outlook(battle: Battle, side: Side, turns = OUTLOOK_TURNS): Outlook {
  const attack = prospect(battle, side, ATTACK, turns);
  const special = prospect(battle, side, SPECIAL, turns);
  return {
    prospects: { [ATTACK]: attack, [SPECIAL]: special },
    favoured: worth(special) > worth(attack) ? SPECIAL : ATTACK,
  };
}

/**
 * Whether the outlook favours Special, and would still with one more turn in view. Many a Special only puts a knockout
 * off, which is not worth stopping a Skip for, unless that knockout would lose the battle.
 */
export function isSpecialClearlyBetter(battle: Battle, side: Side): boolean {
  const { favoured, prospects } = outlook(battle, side);
  if (favoured !== SPECIAL) return false;
  return prospects[ATTACK].ending === 'loss' || outlook(battle, side, OUTLOOK_TURNS + 1).favoured === SPECIAL;
}

function prospect(battle: Battle, side: Side, choice: Choice, turns: number): Prospect {
  const copy = cloneBattle(battle);
  const pairings: Pairing[] = [];
  while (pairings.length < turns && !isOver(copy)) {
    const choices = bothSides((each) => (each === side && pairings.length === 0 ? choice : ATTACK));
    const fighters = bothSides((each) => fighterAfter(copy, each, choices[each]));
    // Named first, since the winner may evolve.
    const forms = bothSides((each) => formName(fighters[each]));
    playTurn(copy, ...choices);
    pairings.push({ forms, faints: bothSides((each) => fighters[each].hp <= 0) });
  }
  const fallen = (each: Side): number => battle.sides[each].line.length - copy.sides[each].line.length;
  return { pairings, knockouts: fallen(opposite(side)), losses: fallen(side), ending: endingFor(copy, side) };
}

function endingFor(battle: Battle, side: Side): Prospect['ending'] {
  if (!isOver(battle)) return 'none';
  const winner = winnerOf(battle);
  return winner === null ? 'draw' : winner === side ? 'win' : 'loss';
}

/** The balance of knockouts, unless the battle is decided: a win at any cost beats any balance. */
function worth({ knockouts, losses, ending }: Prospect): number {
  if (ending === 'win') return Infinity;
  return ending === 'loss' ? -Infinity : knockouts - losses;
}
