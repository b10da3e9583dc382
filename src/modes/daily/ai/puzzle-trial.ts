import type { Effort } from '../../../ai/effort.js';
import type { Computation } from '../../../ai/scheduler.js';
import { exploreLines, lettersOf, type PlayedLine, type Scripted } from '../../../ai/search-lines.js';
import { type BattleSetup, cloneBattle, copyBattle, isOver, startBattle, winnerOf } from '../../../engine/battle.js';
import type { Random } from '../../../engine/random.js';
import { ATTACK, type Choice, choiceAt, fighterAfter, patternChoice, playTurn, SPECIAL } from '../../../engine/turn.js';

const FEWEST_TURNS = 6;
const MOST_TURNS = 15;
/** Always attacking must lose, but not by so much that the puzzle looks hopeless. */
const MOST_FOES_LEFT = 2;
/** A battle that the player can drag out for longer than this is no fun by button. */
const LONGEST_DETOUR = 40;
/** Habits that take no thought. None of them may win, and nor may copying the opponent. */
const MINDLESS_PATTERNS = ['S', 'AS', 'SA', 'AAS', 'ASA', 'SAA', 'ASS', 'SAS', 'SSA'];
/** Nor may one of these, followed by attacks. */
const MINDLESS_OPENINGS = ['S', 'SS', 'SSS'];
const GUESSES = 300;

export interface Trial {
  solution: string;
  /** How often a player wins who picks SPECIAL at random, one turn in four. */
  luck: number;
}

/** Solves a drawn battle, if it makes a fair puzzle that needs exactly this many SPECIALs. */
export function* tryPuzzle(
  setup: BattleSetup,
  opponent: string,
  specials: number,
  random: Random,
  effort: Effort,
): Computation<Trial | undefined> {
  const start = startBattle(setup);
  const battle = cloneBattle(start);
  const wins = (choose: () => Choice): boolean => {
    copyBattle(battle, start);
    while (!isOver(battle) && battle.turns < LONGEST_DETOUR)
      playTurn(battle, choose(), patternChoice(opponent, battle.turns));
    effort.turns += battle.turns;
    return isOver(battle) && winnerOf(battle) === 0;
  };

  wins(() => ATTACK);
  const isCloseLoss = isOver(battle) && winnerOf(battle) === 1 && battle.sides[1].line.length <= MOST_FOES_LEFT;
  if (!isCloseLoss || battle.turns > MOST_TURNS) return undefined;

  const solution = yield* solve({ start, side: 0, script: ['', opponent.repeat(LONGEST_DETOUR)] }, specials, effort);
  if (!solution) return undefined;
  if ([...MINDLESS_PATTERNS, opponent].some((pattern) => wins(() => patternChoice(pattern, battle.turns))))
    return undefined;
  if (MINDLESS_OPENINGS.some((opening) => wins(() => choiceAt(opening, battle.turns)))) return undefined;

  let luckyWins = 0;
  for (let guess = 0; guess < GUESSES; guess++) {
    if (wins(() => (random.below(4) === 0 ? SPECIAL : ATTACK))) luckyWins++;
    if (effort.pauseDue()) yield;
  }
  return { solution, luck: luckyWins / GUESSES };
}

/** The shortest fair win, provided that no win needs fewer SPECIALs and that no line drags on. */
function* solve(scripted: Scripted, specials: number, effort: Effort): Computation<string | undefined> {
  const wins: PlayedLine[] = [];
  let spoilt = false;
  // Each depth costs several times the last, so a cheap win rules the battle out early.
  for (let limit = 1; limit <= specials; limit++) {
    yield* exploreLines(scripted, limit, effort, (end, changes) => {
      const won = winnerOf(end) === 0;
      spoilt ||= end.turns > LONGEST_DETOUR || (won && changes.length < specials);
      if (won && end.turns >= FEWEST_TURNS && end.turns <= MOST_TURNS)
        wins.push({ changes: [...changes], turns: end.turns });
      return spoilt ? 0 : limit;
    });
    if (spoilt || effort.spent) return undefined;
  }
  return wins
    .sort((a, b) => a.turns - b.turns)
    .map((win) => lettersOf(scripted, win))
    .find((letters) => isNatural(scripted, letters));
}

/** Whether every SPECIAL brings in someone else. Passing a turn on purpose is too obscure to ask of a player. */
function isNatural({ start, script }: Scripted, letters: string): boolean {
  const battle = cloneBattle(start);
  while (!isOver(battle)) {
    const choice = choiceAt(letters, battle.turns);
    if (choice === SPECIAL && fighterAfter(battle, 0, choice) === battle.sides[0].line[0]) return false;
    playTurn(battle, choice, choiceAt(script[1], battle.turns));
  }
  return true;
}
