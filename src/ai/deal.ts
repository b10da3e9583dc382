import { type Battle, type BattleSetup, cloneBattle, isOver, startBattle, winnerOf } from '../engine/battle.js';
import { randomTeamWithin, rankedBudget, teamPrice } from '../engine/budget.js';
import type { Format } from '../engine/line.js';
import { newPokemon } from '../engine/pokemon.js';
import { type Random, seededRandom } from '../engine/random.js';
import { battleRules, type Pack, type Species, type TypeChart } from '../engine/rules.js';
import { bothSides, type Pair, type Side } from '../engine/sides.js';
import { playChoices } from '../engine/turn.js';
import { Effort } from './effort.js';
import { type Computation, runToEnd } from './scheduler.js';
import { exploreLines } from './search-lines.js';

type Teams = Pair<Species[]>;

/** The two teams' prices differ by at most this share of the ranked budget: 2 points in the shipped pack. */
const PRICE_TOLERANCE = 0.04;
/** A win that needs more SPECIALs than this is too hard to find to count. */
const MOST_SPECIALS = 2;
/** With both sides attacking, for each Pokémon in a team. No line that is tested may take twice as long. */
const MOST_TURNS_EACH = 5;
const TURNS_FOR_A_DEAL = 120_000;
/** Drawing two teams costs about as much as playing this many turns. */
const COST_OF_A_DRAW = 60;

const dealable = new WeakMap<Pack, Map<string, boolean>>();

/**
 * Two level 1 teams of about one price and equally many types, either of which can beat the other if it only attacks.
 * Neither side is favoured. There is always a deal when `canDeal` says so.
 */
export function* deal(pack: Pack, format: Format, seed: string): Computation<BattleSetup | undefined> {
  const random = seededRandom(seed, 'deal');
  // Where deals are so rare that this seed finds none, the one that `canDeal` found will do.
  const setup = (yield* findDeal(pack, format, random)) ?? (yield* findDeal(pack, format, sampleRandom()));
  return setup && random.below(2) === 0 ? swapSides(setup) : setup;
}

/** Worked out once for each pack and format: in a millisecond or two, or about 50 when the answer is no. */
export function canDeal(pack: Pack, format: Format): boolean {
  const known = dealable.get(pack) ?? new Map<string, boolean>();
  dealable.set(pack, known);
  const key = format.mode === 'optimise' ? format.criterion : format.mode;
  if (!known.has(key)) known.set(key, runToEnd(findDeal(pack, format, sampleRandom())) !== undefined);
  return known.get(key)!;
}

export function swapSides(setup: BattleSetup): BattleSetup {
  return { ...setup, sides: [setup.sides[1], setup.sides[0]] };
}

function sampleRandom(): Random {
  return seededRandom('sample deal');
}

function* findDeal(pack: Pack, { mode, criterion }: Format, random: Random): Computation<BattleSetup | undefined> {
  if (pack.species.length < pack.rules.teamLimit) return undefined;
  const budget = rankedBudget(pack);
  const effort = new Effort(TURNS_FOR_A_DEAL);
  while (!effort.spent) {
    const teams = drawTeams(pack, budget, random);
    effort.turns += COST_OF_A_DRAW;
    if (effort.pauseDue()) yield;
    if (!areAlike(teams, budget) || canStall(teams, pack.chart)) continue;
    const sides = bothSides((side) => ({ team: teams[side].map((species) => newPokemon(species)), pokedex: [] }));
    const setup = { mode, criterion, rules: battleRules(pack.rules), chart: pack.chart, sides };
    if (yield* isOpen(startBattle(setup), effort)) return setup;
  }
  return undefined;
}

/** The teams share no species unless the roster is short, so that each name on the field means one Pokémon. */
function drawTeams({ species, rules: { teamLimit } }: Pack, budget: number, random: Random): Teams {
  const first = randomTeamWithin(species, teamLimit, budget, random);
  const rest = species.length < 3 * teamLimit ? species : species.filter((one) => !first.includes(one));
  return [first, randomTeamWithin(rest, teamLimit, budget, random)];
}

function areAlike([first, second]: Teams, budget: number): boolean {
  const types = (team: Species[]): number => new Set(team.map(({ type }) => type)).size;
  return types(first) === types(second) && Math.abs(teamPrice(first) - teamPrice(second)) <= budget * PRICE_TOLERANCE;
}

/** Whether two who cannot hurt each other might meet, as Normal and Ghost do. Only tiring would part them. */
export function canStall([first, second]: Teams, { types, effectiveness }: TypeChart): boolean {
  const isHarmless = (attacker: Species, defender: Species): boolean =>
    effectiveness[types.indexOf(attacker.type)]![types.indexOf(defender.type)] === 0;
  return first.some((one) => second.some((other) => isHarmless(one, other) && isHarmless(other, one)));
}

/** Whether the battle is brisk, and each side has a way to beat one that always attacks. */
function* isOpen(start: Battle, effort: Effort): Computation<boolean> {
  const mostTurns = MOST_TURNS_EACH * Math.max(4, start.rules.teamLimit);
  const plain = cloneBattle(start);
  playChoices(plain, ['', ''], mostTurns);
  effort.turns += plain.turns;
  if (!isOver(plain)) return false;

  function* canWin(side: Side): Computation<boolean> {
    let wins = false;
    let drags = false;
    yield* exploreLines({ start, side, script: ['', ''] }, MOST_SPECIALS, effort, (end) => {
      wins ||= winnerOf(end) === side;
      drags ||= end.turns > 2 * mostTurns;
      return drags ? 0 : MOST_SPECIALS;
    });
    return wins && !drags && !effort.spent;
  }
  // The side that loses by attacking is the one that may have no way to win, so it goes first.
  const [behind, ahead]: Pair<Side> = winnerOf(plain) === 0 ? [1, 0] : [0, 1];
  return (yield* canWin(behind)) && (yield* canWin(ahead));
}
