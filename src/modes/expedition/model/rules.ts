import {
  type Battle,
  type BattleSetup,
  type Contender,
  isOver,
  startBattle,
  toContender,
  winnerOf,
} from '../../../engine/battle.js';
import type { Format } from '../../../engine/line.js';
import { type Mark, marksOf } from '../../../engine/marks.js';
import type { Pokemon } from '../../../engine/pokemon.js';
import type { BattleRules, TypeChart } from '../../../engine/rules.js';
import { ATTACK, fighterAfter, patternChoice, playTurn } from '../../../engine/turn.js';

export const STARTING_LIVES = 3;
const STARTERS_TO_PICK = 3;

/** In the order in which weeks take them. */
export const TWISTS = ['inverse', 'small-team', 'sharp', 'set', 'few-types', 'growth', 'full-pokedex'] as const;
export type Twist = (typeof TWISTS)[number];

export type Reward = { kind: 'recruit'; pokemon: Pokemon } | { kind: 'training'; levels: number } | { kind: 'life' };

export interface Stage {
  /** Its team is listed front first, whatever the mode. */
  foe: Contender;
  /** The foe's choices, repeated for as long as the battle lasts. */
  pattern: string;
  /** What a win offers. The last stage offers nothing. */
  rewards: Reward[];
}

/** A whole expedition. It needs no pack, and leaves nothing to chance. */
export interface Route extends Format {
  rules: BattleRules;
  chart: TypeChart;
  starters: Pokemon[];
  /** The types that a party knows from the start, besides its own. */
  pokedex: string[];
  stages: Stage[];
}

/** One stage of a line: the order to fight in, then the reward to take and, in a full team, whose place it takes. */
export interface Leg {
  order: number[];
  reward?: number;
  replacing?: number;
}

export interface WinningLine {
  starters: number[];
  legs: Leg[];
}

export interface Expedition {
  twist: Twist;
  route: Route;
  line: WinningLine;
}

/** A player's progress along a route. Its team is listed front first, whatever the mode. */
export interface Party extends Contender {
  lives: number;
  cleared: number;
  /** Over the battles that it won. Counting the lost ones would reward giving them up. */
  turns: number;
}

export function startersToPick({ rules }: Route): number {
  return Math.min(STARTERS_TO_PICK, rules.teamLimit);
}

export function setOut(route: Route, picks: readonly number[]): Party {
  const team = picks.map((pick) => route.starters[pick]!);
  return { team, pokedex: route.pokedex, lives: STARTING_LIVES, cleared: 0, turns: 0 };
}

export function hasEnded(route: Route, { lives, cleared }: Party): boolean {
  return lives === 0 || cleared === route.stages.length;
}

/** `order` lists the team's present places, the new front first. */
export function reordered(party: Party, order: readonly number[]): Party {
  return { ...party, team: order.map((place) => party.team[place]!) };
}

/** The party is side 0. */
export function stageSetup(route: Route, party: Party): BattleSetup {
  const { mode, criterion, rules, chart, stages } = route;
  return { mode, criterion, rules, chart, sides: [picked(route, party), picked(route, stages[party.cleared]!.foe)] };
}

/** The next stage's battle, played to its end with the party always attacking. */
export function fightStage(route: Route, party: Party): Battle {
  const { pattern } = route.stages[party.cleared]!;
  const battle = startBattle(stageSetup(route, party));
  while (!isOver(battle)) playTurn(battle, ATTACK, patternChoice(pattern, battle.turns));
  return battle;
}

/** A Pokémon's marks against the next foes, front first. */
export function stageMarks(route: Route, party: Party, pokemon: Pokemon): Mark[] {
  const { mode, criterion, rules, chart, stages } = route;
  return marksOf({ mode, criterion, rules, chart, sides: [party, stages[party.cleared]!.foe] }, pokemon);
}

/**
 * The place of the foe that each of the party meets on its first turn, if the battle lasts that long. In Set there is
 * no such round: who meets whom depends on who wins.
 */
export function openingRound(route: Route, party: Party): number[] {
  if (route.mode !== 'rotate') return [];
  const { pattern } = route.stages[party.cleared]!;
  const battle = startBattle(stageSetup(route, party));
  const met: number[] = [];
  while (met.length < party.team.length && !isOver(battle)) {
    const choice = patternChoice(pattern, battle.turns);
    met.push(fighterAfter(battle, 1, choice).slot);
    playTurn(battle, ATTACK, choice);
  }
  return met;
}

/** Only a win changes the team, so that losing trains nobody. A battle that was given up is lost. */
export function afterBattle(route: Route, party: Party, battle: Battle): Party {
  const won = isOver(battle) && winnerOf(battle) === 0;
  if (!won) return { ...party, lives: party.lives - 1 };
  const trained = picked(route, toContender(battle.sides[0], route.chart));
  return { ...trained, lives: party.lives, cleared: party.cleared + 1, turns: party.turns + battle.turns };
}

/** What the stage just cleared offers. */
export function offers({ stages }: Route, { cleared }: Party): Reward[] {
  return stages[cleared - 1]?.rewards ?? [];
}

export function needsRoom({ rules }: Route, { team }: Party, reward: Reward): boolean {
  return reward.kind === 'recruit' && team.length >= rules.teamLimit;
}

/** Where every offer would cost someone their place, the party may go on as it is. */
export function mayPass(route: Route, party: Party): boolean {
  return offers(route, party).every((reward) => needsRoom(route, party, reward));
}

/** A recruit joins at the back, or takes the place `replacing` in a full team. */
export function rewarded(route: Route, party: Party, reward: Reward, replacing = 0): Party {
  switch (reward.kind) {
    case 'life':
      return { ...party, lives: party.lives + 1 };
    case 'training': {
      const trained = ({ level }: Pokemon): number => Math.min(level + reward.levels, route.rules.maxLevel);
      return { ...party, team: party.team.map((pokemon) => ({ ...pokemon, level: trained(pokemon) })) };
    }
    case 'recruit': {
      const full = needsRoom(route, party, reward);
      return { ...party, team: full ? party.team.with(replacing, reward.pokemon) : [...party.team, reward.pokemon] };
    }
  }
}

/** The party as it goes into each stage of a line, in fighting order, and last as it ends. */
export function followLine(route: Route, { starters, legs }: WinningLine): Party[] {
  const parties: Party[] = [];
  let party = setOut(route, starters);
  for (const { order, reward, replacing } of legs) {
    party = reordered(party, order);
    parties.push(party);
    party = afterBattle(route, party, fightStage(route, party));
    if (reward !== undefined) party = rewarded(route, party, offers(route, party)[reward]!, replacing);
  }
  return [...parties, party];
}

/** Converts between front first and pick order, either way: in Set the last one picked leads. */
function picked({ mode }: Format, { team, pokedex }: Contender): Contender {
  return { team: mode === 'set' ? team.toReversed() : team, pokedex };
}
