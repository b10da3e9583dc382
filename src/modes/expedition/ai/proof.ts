import type { Effort } from '../../../ai/effort.js';
import type { Computation } from '../../../ai/scheduler.js';
import type { Contender } from '../../../engine/battle.js';
import { type Pokemon, toFighter } from '../../../engine/pokemon.js';
import { pick, type Random, sample, shuffled } from '../../../engine/random.js';
import {
  afterBattle,
  fightStage,
  hasEnded,
  type Leg,
  needsRoom,
  offers,
  type Party,
  reordered,
  rewarded,
  type Route,
  setOut,
  startersToPick,
  type WinningLine,
} from '../model/rules.js';

/** How many parties the search takes from one stage to the next. */
const BEAM = 6;
const ORDERS_TO_TRY = 24;
/** Setting a battle up costs about as much as playing this many turns. */
const COST_OF_A_SETUP = 20;

interface Attempt extends WinningLine {
  party: Party;
}

/** How many stages fall to a player who takes the first of everything, and always presses Fight. */
export function stagesWithoutThinking(route: Route): number {
  let party = setOut(route, places(startersToPick(route)));
  while (!hasEnded(route, party)) {
    const before = party.cleared;
    party = afterBattle(route, party, fightStage(route, party));
    const [first] = offers(route, party);
    if (party.cleared > before && first) party = rewarded(route, party, first);
  }
  return party.cleared;
}

/** Whether a run falls to a player who chooses everything at random. */
export function fallsToLuck(route: Route, random: Random): boolean {
  let party = setOut(route, sample(random, places(route.starters.length), startersToPick(route)));
  while (!hasEnded(route, party)) {
    const lined = reordered(party, shuffled(random, places(party.team.length)));
    party = afterBattle(route, lined, fightStage(route, lined));
    if (party.cleared === lined.cleared || hasEnded(route, party)) continue;
    party = rewarded(route, party, pick(random, offers(route, party)), random.below(party.team.length));
  }
  return party.lives > 0;
}

/** A beam search for a line that needs no Special and loses no life, so that anyone can follow it with Fight. */
export function* findWinningLine(route: Route, random: Random, effort: Effort): Computation<WinningLine | undefined> {
  let attempts = subsets(places(route.starters.length), startersToPick(route)).map(
    (starters): Attempt => ({ starters, legs: [], party: setOut(route, starters) }),
  );
  for (const _stage of route.stages) {
    const winners: Attempt[] = [];
    for (const attempt of attempts.toSorted((a, b) => worth(route, b.party) - worth(route, a.party))) {
      const winner = winStage(route, attempt, random, effort);
      if (effort.pauseDue()) yield;
      if (winner && winners.push(winner) === BEAM) break;
    }
    attempts = winners.flatMap((winner) => withEachReward(route, winner));
  }
  const [best] = attempts;
  return best && { starters: best.starters, legs: best.legs };
}

function winStage(route: Route, attempt: Attempt, random: Random, effort: Effort): Attempt | undefined {
  let order = places(attempt.party.team.length);
  for (let tries = 0; tries < ORDERS_TO_TRY; tries++, order = shuffled(random, order)) {
    const lined = reordered(attempt.party, order);
    const battle = fightStage(route, lined);
    effort.turns += battle.turns + COST_OF_A_SETUP;
    const party = afterBattle(route, lined, battle);
    if (party.cleared > lined.cleared) return { ...attempt, party, legs: [...attempt.legs, { order }] };
  }
  return undefined;
}

function withEachReward(route: Route, attempt: Attempt): Attempt[] {
  const { party, legs } = attempt;
  const rewards = offers(route, party);
  if (rewards.length === 0) return [attempt];
  return rewards.flatMap((reward, index) => {
    const slots = needsRoom(route, party, reward) ? places(party.team.length) : [undefined];
    return slots.map((replacing) => {
      const leg: Leg = { ...legs.at(-1)!, reward: index, replacing };
      return { ...attempt, party: rewarded(route, party, reward, replacing), legs: legs.with(-1, leg) };
    });
  });
}

/** A rough worth of a Pokémon, from the stats that a player is shown. */
export function might({ rules }: Route, pokemon: Pokemon): number {
  const { hp, attack, defence, speed } = toFighter(pokemon, rules);
  return Math.sqrt(hp * (attack + defence / 2 + speed / 4));
}

function worth(route: Route, { team }: Contender): number {
  return team.reduce((total, pokemon) => total + might(route, pokemon), 0);
}

function places(count: number): number[] {
  return Array.from({ length: count }, (_, place) => place);
}

function subsets(items: number[], size: number): number[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}
