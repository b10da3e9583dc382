import { chooseMove } from '../src/ai/opponent.js';
import { runToEnd } from '../src/ai/scheduler.js';
import { type Battle, type BattleSetup, isOver, startBattle, winnerOf } from '../src/engine/battle.js';
import { newPokemon, randomSpecies } from '../src/engine/pokemon.js';
import { pick, type Random, seededRandom } from '../src/engine/random.js';
import { battleRules, CRITERIA, type LineMode, type Pack } from '../src/engine/rules.js';
import { bothSides, opposite, type Pair, type Side, SIDES, type Winner } from '../src/engine/sides.js';
import { ATTACK, type Choice, type Choices, playTurn, SPECIAL } from '../src/engine/turn.js';
import type { Difficulty } from '../src/model/seat.js';

export type Player = (battle: Battle, side: Side, random: Random, foeChoices: string) => Choice;

export const alwaysAttack: Player = () => ATTACK;
export const specialAFifth: Player = (_battle, _side, random) => (random.below(5) === 0 ? SPECIAL : ATTACK);

export function computer(difficulty: Difficulty): Player {
  return (battle, side, random, foeChoices) => runToEnd(chooseMove(battle, side, difficulty, random, foeChoices));
}

/** Two new trainers with random teams, and a random criterion. */
export function randomSetup(pack: Pack, mode: LineMode, random: Random): BattleSetup {
  const sides = bothSides(() => ({
    team: randomSpecies(pack, random).map((species) => newPokemon(species)),
    pokedex: [],
  }));
  return { mode, criterion: pick(random, CRITERIA), rules: battleRules(pack.rules), chart: pack.chart, sides };
}

export function playGame(
  setup: BattleSetup,
  players: Pair<Player>,
  random: Random,
): { winner: Winner; choices: Choices } {
  const battle = startBattle(setup);
  const choices: Choices = ['', ''];
  while (!isOver(battle)) {
    const chosen = bothSides((side) => players[side](battle, side, random, choices[opposite(side)]));
    playTurn(battle, ...chosen);
    for (const side of SIDES) choices[side] += chosen[side];
  }
  return { winner: winnerOf(battle), choices };
}

export interface WinRate {
  /** The share of all games that were won. A draw is not a win. */
  rate: number;
  /** Half the width of the 95% interval. */
  margin: number;
}

/** Plays each pair of teams both ways round. The interval treats a pair as one sample, since its games are linked. */
export function winRate(pack: Pack, mode: LineMode, [player, foe]: Pair<Player>, pairs: number, seed: string): WinRate {
  const shares = Array.from({ length: pairs }, (_, pair) => {
    const random = seededRandom(seed, `${mode}/${pair}`);
    const setup = randomSetup(pack, mode, random);
    const wins = SIDES.filter(
      (side) => playGame(setup, side === 0 ? [player, foe] : [foe, player], random).winner === side,
    );
    return wins.length / SIDES.length;
  });
  const rate = shares.reduce((sum, share) => sum + share, 0) / pairs;
  const variance = shares.reduce((sum, share) => sum + (share - rate) ** 2, 0) / (pairs - 1);
  return { rate, margin: 1.96 * Math.sqrt(variance / pairs) };
}
