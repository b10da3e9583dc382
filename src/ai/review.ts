import { type Battle, type BattleSetup, cloneBattle, isOver, startBattle, winnerOf } from '../engine/battle.js';
import { formName } from '../engine/pokemon.js';
import { bothSides, opposite, type Side, type Winner } from '../engine/sides.js';
import { choiceAt, type Choices, fighterAfter, playChoices } from '../engine/turn.js';
import type { Advice, Change, Review } from '../model/review.js';
import { Effort, TURNS_A_SLICE } from './effort.js';
import { decidingMatchup, readStory, turningPointOf } from './review-story.js';
import type { Computation } from './scheduler.js';
import { exploreLines, findWin, lettersOf, type PlayedLine, type Scripted } from './search-lines.js';

const MAX_TURNS = 200_000;
const MAX_TURNS_FOR_BETTER = 25_000;
const FEWEST_TURNS_TO_JUDGE = 3;
/** In a longer battle, only this many closing turns are searched. */
const WINDOW = 200;
/** Few changes are tried first. The last figure opens up every line of an ordinary battle. */
const CHANGE_LIMITS = [0, 1, 2, 3, 4, 60];
const CLEARLY_MORE_KNOCKOUTS = 2;

/** Reviews a record for one side. Give `awardedTo` after a forfeit, since the record cannot say who gave up. */
export function* reviewBattle(
  setup: BattleSetup,
  choices: Choices,
  side: Side,
  awardedTo?: Winner,
): Computation<Review> {
  const effort = new Effort(MAX_TURNS);
  const story = yield* readStory(setup, choices, effort);
  const { end, leads } = story;
  if (!isOver(end) && end.turns < FEWEST_TURNS_TO_JUDGE) return { leads, advice: { kind: 'too-short' } };
  const chart = { leads, turningPoint: turningPointOf(leads) };
  if ((isOver(end) ? winnerOf(end) : awardedTo) === side) {
    return { ...chart, advice: { kind: 'won', matchup: decidingMatchup(story, side, side) } };
  }

  const script = bothSides((each) => choices[each].slice(0, end.turns));
  const scripted = { start: yield* replayTo(setup, script, end.turns - WINDOW), side, script };
  const { win, exhaustive } = yield* findWin(scripted, CHANGE_LIMITS, effort);
  if (win) return { ...chart, advice: winningAdvice(scripted, win, end.turns) };
  const better = yield* findBetter(scripted);
  if (better) return { ...chart, advice: better };
  const matchup = decidingMatchup(story, opposite(side), side);
  return { ...chart, advice: { kind: 'no-help', exhaustive: exhaustive && scripted.start.turns === 0, matchup } };
}

function* replayTo(setup: BattleSetup, script: Choices, turns: number): Computation<Battle> {
  const battle = startBattle(setup);
  while (battle.turns < turns) {
    playChoices(battle, script, Math.min(turns, battle.turns + TURNS_A_SLICE));
    yield;
  }
  return battle;
}

function winningAdvice(scripted: Scripted, win: PlayedLine, turnsPlayed: number): Advice {
  if (win.changes[0] === undefined) return { kind: 'was-winning', turns: win.turns - turnsPlayed };
  // After a forfeit, the first change may come later than a retry can start.
  const first = changeAt(scripted, win, Math.min(win.changes[0], turnsPlayed));
  return { kind: 'would-have-won', ...first, line: lettersOf(scripted, win).slice(first.turn - 1) };
}

/** The single change that leaves the fewest foes standing, if it clearly beats what was played. */
function* findBetter(scripted: Scripted): Computation<Advice | undefined> {
  let best: (PlayedLine & { foesLeft: number }) | undefined;
  let foesLeftAsPlayed = 0;
  const lastRetry = scripted.script[0].length;
  yield* exploreLines(scripted, 1, new Effort(MAX_TURNS_FOR_BETTER), (end, changes) => {
    const foesLeft = end.sides[opposite(scripted.side)].line.length;
    if (changes.length === 0) foesLeftAsPlayed = foesLeft;
    else if (changes[0]! <= lastRetry && (!best || foesLeft <= best.foesLeft))
      best = { changes: [...changes], turns: end.turns, foesLeft };
    return 1;
  });
  if (!best) return undefined;
  const draws = best.foesLeft === 0;
  const extraKnockouts = foesLeftAsPlayed - best.foesLeft;
  if (extraKnockouts < (draws ? 1 : CLEARLY_MORE_KNOCKOUTS)) return undefined;
  return { kind: 'better', ...changeAt(scripted, best, best.changes[0]!), draws, extraKnockouts };
}

/** What a line does in a turn, counted from 0, before which it keeps to the record. */
function changeAt(scripted: Scripted, line: PlayedLine, turn: number): Change {
  const { start, side, script } = scripted;
  const battle = cloneBattle(start);
  playChoices(battle, script, turn);
  const choice = choiceAt(lettersOf(scripted, line), turn);
  const sent = fighterAfter(battle, side, choice);
  return { turn: turn + 1, choice, sent: formName(sent), stays: sent === battle.sides[side].line[0] };
}
