import { deal } from '../src/ai/deal.js';
import { favourite } from '../src/ai/favourite.js';
import { runToEnd } from '../src/ai/scheduler.js';
import { type BattleSetup, type Contender, startBattle, toContender } from '../src/engine/battle.js';
import { progressOf } from '../src/engine/look-alike.js';
import { pick, type Random, seededRandom } from '../src/engine/random.js';
import { CRITERIA, LINE_MODES, type LineMode, type Pack } from '../src/engine/rules.js';
import { bothSides, type Pair } from '../src/engine/sides.js';
import { playOut } from '../src/engine/turn.js';
import { loadPack } from '../src/pack/load.js';
import { alwaysAttack, computer, type Player, playGame, randomSetup } from './matches.js';
import { shareText } from './shares.js';

const DEALS = 5000;
/** Enough for the lopsided figures, which are also the slow ones. */
const FEW = 200;
const VETERAN_BATTLES = 3;

/** Prints how a newcomer fares against a veteran with own and dealt teams, and what good play is worth in a deal. */
export async function benchDeals(): Promise<void> {
  const pack = loadPack();
  const columns = LINE_MODES.map((mode) => figuresOf(pack, mode));
  console.log(`${DEALS} battles a cell, or ${FEW} with own teams or hard play. A draw counts as half a win.\n`);
  console.log(`| | ${LINE_MODES.join(' | ')} |\n|${'---|'.repeat(LINE_MODES.length + 1)}`);
  for (const row of Object.keys(columns[0]!))
    console.log(`| ${row} | ${columns.map((cells) => cells[row]).join(' | ')} |`);
}

function figuresOf(pack: Pack, mode: LineMode): Record<string, string> {
  const random = seededRandom('deals benchmark', mode);
  const own = Array.from({ length: FEW }, () => againstVeteran(pack, mode, random));
  const started = process.cpuUsage();
  const deals = Array.from(
    { length: DEALS },
    (_, index) => runToEnd(deal(pack, { mode, criterion: pick(random, CRITERIA) }, `${index}`))!,
  );
  const milliseconds = process.cpuUsage(started).user / 1000 / DEALS;
  const score = (setups: BattleSetup[], players: Pair<Player>): string =>
    shareText(setups.map((setup) => 1 - (playGame(setup, players, random).winner ?? 0.5)));
  const lengths = deals.map((setup) => playGame(setup, [alwaysAttack, alwaysAttack], random).choices[0].length);
  lengths.sort((one, other) => one - other);
  const [normal, hard] = [computer('normal'), computer('hard')];
  return {
    'Own teams: the newcomer wins': score(own, [alwaysAttack, alwaysAttack]),
    'Own teams: the veteran is named favourite': shareText(own.map((setup) => Number(isVeteranFavourite(pack, setup)))),
    'Dealt: the newcomer wins, both always attacking': score(deals, [alwaysAttack, alwaysAttack]),
    'Dealt: the newcomer wins, both playing as normal': score(deals, [normal, normal]),
    'Dealt: hard beats always attacking': score(deals.slice(0, FEW), [hard, alwaysAttack]),
    'Dealt: median and most turns, both always attacking': `${lengths[DEALS / 2]}, ${lengths.at(-1)}`,
    'CPU for a deal': `${milliseconds.toFixed(1)} ms`,
  };
}

/** Side 1 keeps what it gained in a few battles against other newcomers. */
function againstVeteran(pack: Pack, mode: LineMode, random: Random): BattleSetup {
  const setup = randomSetup(pack, mode, random);
  let veteran: Contender = setup.sides[1];
  for (let played = 0; played < VETERAN_BATTLES; played++) {
    const battle = startBattle({ ...setup, sides: [randomSetup(pack, mode, random).sides[0], veteran] });
    playOut(battle);
    veteran = toContender(battle.sides[1], pack.chart);
  }
  return { ...setup, sides: [setup.sides[0], veteran] };
}

function isVeteranFavourite(pack: Pack, setup: BattleSetup): boolean {
  const { sides } = startBattle(setup);
  const trainers = bothSides((side) => progressOf(toContender(sides[side], pack.chart)));
  return runToEnd(favourite(pack, setup, trainers)) === 1;
}
