import { type Battle, cloneBattle, copyBattle, isOver, winnerOf } from '../engine/battle.js';
import type { Side } from '../engine/sides.js';
import { ATTACK, type Choice, choiceAt, type Choices, playTurn, SPECIAL } from '../engine/turn.js';
import type { Effort } from './effort.js';
import type { Computation } from './scheduler.js';

/** Both sides follow a script, except on the turns where `side` makes the other choice. */
export interface Scripted {
  start: Battle;
  side: Side;
  script: Choices;
}

/** A line that was played to the end of the battle. */
export interface PlayedLine {
  /** The turns, counted from 0, on which it left the script. */
  changes: number[];
  /** The length of the whole battle. */
  turns: number;
}

/** Sees each finished battle, and returns the most changes that are still worth trying. Both arguments are reused. */
type Visitor = (end: Battle, changes: readonly number[]) => number;

/** Plays every line with at most `maxChanges` changes, earliest change first. True if no line at all was left out. */
export function* exploreLines(
  { start, side, script }: Scripted,
  maxChanges: number,
  effort: Effort,
  visit: Visitor,
): Computation<boolean> {
  const scratch = [cloneBattle(start)];
  const changes: number[] = [];
  let limit = maxChanges;
  let exhaustive = true;

  function step(battle: Battle, changed: boolean): void {
    const first = choiceAt(script[0], battle.turns);
    const second = choiceAt(script[1], battle.turns);
    playTurn(battle, changed && side === 0 ? other(first) : first, changed && side === 1 ? other(second) : second);
    effort.turns++;
  }

  function* follow(battle: Battle): Computation<void> {
    while (!isOver(battle)) {
      if (effort.spent) return;
      if (effort.pauseDue()) yield;
      if (changes.length < limit) {
        changes.push(battle.turns);
        const branch = (scratch[changes.length] ??= cloneBattle(start));
        copyBattle(branch, battle);
        step(branch, true);
        yield* follow(branch);
        changes.pop();
      } else exhaustive = false;
      step(battle, false);
    }
    limit = Math.min(limit, visit(battle, changes));
  }

  yield* follow(scratch[0]!);
  return exhaustive && !effort.spent;
}

export interface WinSearch {
  win?: PlayedLine;
  /** Whether every possible line was played. */
  exhaustive: boolean;
}

/** Looks for the win with the fewest changes, allowing each of `limits` in turn. Of equals, it takes the latest. */
export function* findWin(scripted: Scripted, limits: readonly number[], effort: Effort): Computation<WinSearch> {
  let win: PlayedLine | undefined;
  for (const limit of limits) {
    const exhaustive = yield* exploreLines(scripted, limit, effort, (end, changes) => {
      if (winnerOf(end) === scripted.side && changes.length <= (win?.changes.length ?? limit)) {
        win = { changes: [...changes], turns: end.turns };
      }
      return win?.changes.length ?? limit;
    });
    if (win || exhaustive) return { win, exhaustive };
  }
  return { exhaustive: false };
}

/** The changing side's choices for the whole of a line, from turn 1. */
export function lettersOf({ side, script }: Scripted, { changes, turns }: PlayedLine): string {
  const letters = Array.from({ length: turns }, (_, turn) => choiceAt(script[side], turn));
  for (const turn of changes) letters[turn] = other(letters[turn]!);
  return letters.join('');
}

function other(choice: Choice): Choice {
  return choice === ATTACK ? SPECIAL : ATTACK;
}
