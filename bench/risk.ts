import { chooseArmy, draftOffers, OFFERS } from '../src/ai/draft.js';
import { riskOdds, STANDARD_ERROR } from '../src/ai/odds.js';
import { runToEnd } from '../src/ai/scheduler.js';
import { type Random, seededRandom } from '../src/engine/random.js';
import {
  type Army,
  cloneRisk,
  DEFAULT_BUDGET,
  type Force,
  MAX_BUDGET,
  playRisk,
  playRound,
  recruit,
  type RiskMatch,
  riskWinner,
  startRisk,
} from '../src/engine/risk.js';
import { DEFAULT_RULES } from '../src/engine/rules.js';
import { bothSides } from '../src/engine/sides.js';
import { mean, shareText } from './shares.js';

const UNITS = DEFAULT_RULES.riskUnits;
/** Plain playouts on other dice stand in for the truth. Their own standard error is at most 0.25 points. */
const TRUTH_PLAYOUTS = 40_000;
const DRAFTS = 50_000;
const COMPUTER_DRAFTS = 2000;
/** How well the best players are taken to know the chances of any two armies. */
const EXPERT_ERROR = 0.015;

/** Prints how true and how costly the odds are, and how fair the draft is. */
export async function benchRisk(): Promise<void> {
  console.table({
    [`${DEFAULT_BUDGET} coins`]: measureOdds(DEFAULT_BUDGET, 100),
    [`${MAX_BUDGET} coins`]: measureOdds(MAX_BUDGET, 20),
  });
  measureDraft();
}

function measureOdds(budget: number, matches: number): Record<string, number> {
  const random = seededRandom('odds benchmark', budget);
  const positions: RiskMatch[] = [];
  for (let game = 0; game < matches; game++) {
    const match = startRisk(
      UNITS,
      bothSides(() => recruit(UNITS, budget, random)),
    );
    for (; riskWinner(match) === undefined; playRound(match, random)) positions.push(cloneRisk(match));
  }
  const truths = positions.map((match) => shareOfWins(match, TRUTH_PLAYOUTS, random));
  // The first pass warms the code up, and the second is timed.
  const errors = positions.map((match, index) => Math.abs(runToEnd(riskOdds(match)) - truths[index]!) * 100);
  const milliseconds = cpuTime(() => positions.forEach((match) => runToEnd(riskOdds(match))));
  // A plain sample's standard error is √(p(1 - p) / playouts), so this many would be as sure.
  const plainPlayouts = truths.map((truth) => Math.max(1, Math.ceil((truth * (1 - truth)) / STANDARD_ERROR ** 2)));
  let plain: number[] = [];
  const plainMilliseconds = cpuTime(() => {
    plain = positions.map((match, index) => shareOfWins(match, plainPlayouts[index]!, random));
  });
  return {
    positions: positions.length,
    'mean error, points': Number(mean(errors).toFixed(2)),
    'worst error, points': Number(Math.max(...errors).toFixed(2)),
    'CPU ms a whole match': Number((milliseconds / matches).toFixed(1)),
    "plain playouts' mean error": Number(
      mean(plain.map((share, index) => Math.abs(share - truths[index]!) * 100)).toFixed(2),
    ),
    'their CPU, times ours': Number((plainMilliseconds / milliseconds).toFixed(1)),
  };
}

function shareOfWins(match: RiskMatch, playouts: number, random: Random): number {
  const scratch = cloneRisk(match);
  let wins = 0;
  for (let game = 0; game < playouts; game++) {
    copyRisk(scratch, match);
    wins += 1 - playRisk(scratch, random);
  }
  return wins / playouts;
}

/** Overwrites a clone of the same match, so that the yardstick is not slowed by allocation. */
function copyRisk(target: RiskMatch, source: RiskMatch): void {
  target.attacks = source.attacks;
  copyForce(target.forces[0], source.forces[0]);
  copyForce(target.forces[1], source.forces[1]);
}

function copyForce(target: Force, { army, size, types, healths }: Force): void {
  target.size = size;
  for (let unit = 0; unit < army.length; unit++) target.army[unit] = army[unit]!;
  for (let place = 0; place < size; place++) {
    target.types[place] = types[place]!;
    target.healths[place] = healths[place]!;
  }
}

/** Armies are chosen by estimates, but every match is then played on fresh dice, so a lucky estimate wins nothing. */
function measureDraft(): void {
  const random = seededRandom('draft benchmark');
  const offers = (count: number): Army[] => draftOffers(UNITS, DEFAULT_BUDGET, count, random);
  const chance = remembered((armies: [Army, Army]) => runToEnd(riskOdds(startRisk(UNITS, armies), EXPERT_ERROR)));
  const bestReply = (first: Army, replies: Army[]): Army => bestOf(replies, (reply) => -chance([first, reply]));

  const firstMoverWins = (count: number, drafts: number, reply: typeof bestReply): string => {
    const likelyOffers = Array.from({ length: 500 }, () => offers(count));
    const worth = remembered((army: Army) =>
      mean(likelyOffers.map((replies) => chance([army, bestReply(army, replies)]))),
    );
    const wins = Array.from({ length: drafts }, () => {
      const first = bestOf(offers(OFFERS[0]), worth);
      return 1 - playRisk(startRisk(UNITS, [first, reply(first, offers(count))]), random);
    });
    return shareText(wins);
  };

  console.log(`First mover's wins under best play by both, in ${DRAFTS} drafts, with 95% intervals:`);
  for (const count of new Set([OFFERS[0], OFFERS[1] - 1, OFFERS[1], OFFERS[1] + 1])) {
    const note = count === OFFERS[1] ? ' (the rule; target 47 to 53%)' : '';
    console.log(`  ${OFFERS[0]} offers against ${count}: ${firstMoverWins(count, DRAFTS, bestReply)}${note}`);
  }

  const costs: number[] = [];
  const computerReply: typeof bestReply = (first, replies) => {
    let choice = 0;
    costs.push(cpuTime(() => (choice = runToEnd(chooseArmy(UNITS, replies, first)))));
    return replies[choice]!;
  };
  const againstComputer = firstMoverWins(OFFERS[1], COMPUTER_DRAFTS, computerReply);
  console.log(`  against the computer, which takes ${mean(costs).toFixed(1)} ms of CPU to choose: ${againstComputer}`);
}

function bestOf(armies: Army[], worth: (army: Army) => number): Army {
  const worths = armies.map(worth);
  return armies[worths.indexOf(Math.max(...worths))]!;
}

function remembered<T extends unknown[]>(work: (input: T) => number): (input: T) => number {
  const known = new Map<string, number>();
  return (input) => {
    const key = input.join();
    if (!known.has(key)) known.set(key, work(input));
    return known.get(key)!;
  };
}

function cpuTime(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
