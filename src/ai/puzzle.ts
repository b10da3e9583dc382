import { type BattleSetup, isOver, startBattle, winnerOf } from '../engine/battle.js';
import { newPokemon } from '../engine/pokemon.js';
import { between, pick, type Random, seededRandom, shuffled } from '../engine/random.js';
import { battleRules, type Criterion, MODES, type Pack } from '../engine/rules.js';
import { bothSides } from '../engine/sides.js';
import { type Choice, choiceAt, playChoices } from '../engine/turn.js';
import { Effort } from './effort.js';
import { findWin, lettersOf } from './search-lines.js';
import type { Thought } from './think.js';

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

const MAX_TURNS = 1_500_000;

/** The opponent's choice in a turn counted from 0. */
export function patternChoice(pattern: string, turnIndex: number): Choice {
  return choiceAt(pattern, turnIndex % pattern.length);
}

const SPECIALS = [1, 1, 2, 2, 3, 3, 4];
const CRITERIA: Criterion[] = ['hp', 'attack', 'defence', 'speed'];

export function* dailyPuzzle(pack: Pack, date: string): Thought<Puzzle | undefined> {
  const stars = ((new Date(`${date}T00:00:00Z`).getUTCDay() + 6) % 7) + 1;
  const random = seededRandom(date, 'puzzle');
  const effort = new Effort(MAX_TURNS);
  while (!effort.spent) {
    const setup = drawSetup(pack, random);
    const opponent = pick(random, ['A', 'AAS']);
    effort.turns += 100;
    if (effort.pauseDue()) yield;
    const script: [string, string] = ['', opponent.repeat(100)];
    const plain = startBattle(setup);
    playChoices(plain, script, 15);
    if (!isOver(plain) || winnerOf(plain) !== 1) continue;
    const scripted = { start: startBattle(setup), side: 0 as const, script };
    const { win } = yield* findWin(scripted, [SPECIALS[stars - 1]!], effort);
    if (win?.changes.length !== SPECIALS[stars - 1] || !win || win.turns > 15 || win.turns < 6) continue;
    return { setup, opponent, solution: lettersOf(scripted, win), stars };
  }
  return undefined;
}

function drawSetup(pack: Pack, random: Random): BattleSetup {
  const size = Math.min(between(random, 3, 4), pack.rules.teamLimit);
  const sides = bothSides(() => ({
    team: shuffled(random, pack.species)
      .slice(0, size)
      .map((species) => newPokemon(species)),
    pokedex: [],
  }));
  return {
    mode: pick(random, MODES),
    criterion: pick(random, CRITERIA),
    rules: battleRules(pack.rules),
    chart: pack.chart,
    sides,
  };
}
