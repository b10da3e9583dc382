import type { Pokemon } from '../../src/engine/pokemon.js';
import { pick, type Random, sample, shuffled } from '../../src/engine/random.js';
import { might } from '../../src/modes/expedition/ai/proof.js';
import {
  afterBattle,
  stageMarks,
  fightStage,
  hasEnded,
  mayPass,
  needsRoom,
  offers,
  openingRound,
  type Party,
  reordered,
  rewarded,
  type Route,
  setOut,
  startersToPick,
} from '../../src/modes/expedition/model/rules.js';

/** A way to play that uses only what the screens show, and always presses Fight. */
export interface Player {
  starters(route: Route, random: Random): number[];
  /** `losses` counts those at this stage. */
  order(route: Route, party: Party, losses: number, random: Random): number[];
  reward(route: Route, party: Party, random: Random): Party;
}

export const careless: Player = {
  starters: (route, random) => sample(random, [...route.starters.keys()], startersToPick(route)),
  order: (_route, { team }, _losses, random) => shuffled(random, [...team.keys()]),
  reward: (route, party, random) =>
    rewarded(route, party, pick(random, offers(route, party)), random.below(party.team.length)),
};

export const goodPicks: Player = {
  starters: (route) => mightiestFirst(route, route.starters).slice(0, startersToPick(route)),
  order: (_route, { team }) => [...team.keys()],
  reward(route, party) {
    const weakest = mightiestFirst(route, party.team).at(-1);
    const outcomes = offers(route, party).map((reward) =>
      rewarded(route, party, reward, needsRoom(route, party, reward) ? weakest : undefined),
    );
    if (mayPass(route, party)) outcomes.push(party);
    // A life is worth more than anything else to a party on its last.
    const worth = ({ team, lives }: Party): number =>
      lives > party.lives && party.lives === 1 ? Infinity : sum(team.map((pokemon) => might(route, pokemon)));
    return outcomes.toSorted((a, b) => worth(b) - worth(a))[0]!;
  },
};

/** Good picks, lined up by the marks against the foes that each meets first. After a loss it tries the next best order. */
export const sensible: Player = {
  ...goodPicks,
  order(route, party, losses, random) {
    const orders = Array.from({ length: ORDERS_CONSIDERED }, () => shuffled(random, [...party.team.keys()]));
    const marks = party.team.map((pokemon) => stageMarks(route, party, pokemon));
    const edge = (order: number[]): number => {
      const met = openingRound(route, reordered(party, order));
      return sum(order.map((place, at) => marks[place]![met[at] ?? at % marks[place]!.length]!));
    };
    const ranked = orders.toSorted((a, b) => edge(b) - edge(a));
    return ranked[losses]!;
  },
};

const ORDERS_CONSIDERED = 12;

export function playRun(route: Route, player: Player, random: Random): Party {
  let party = setOut(route, player.starters(route, random));
  for (let losses = 0; !hasEnded(route, party); ) {
    const lined = reordered(party, player.order(route, party, losses, random));
    party = afterBattle(route, lined, fightStage(route, lined));
    losses = party.cleared > lined.cleared ? 0 : losses + 1;
    if (losses === 0 && !hasEnded(route, party)) party = player.reward(route, party, random);
  }
  return party;
}

function mightiestFirst(route: Route, team: Pokemon[]): number[] {
  return [...team.keys()].sort((a, b) => might(route, team[b]!) - might(route, team[a]!));
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
