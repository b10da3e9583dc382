import { deal } from '../src/ai/deal.js';
import { runToEnd } from '../src/ai/scheduler.js';
import type { BattleSetup } from '../src/engine/battle.js';
import { forecast } from '../src/engine/forecast.js';
import { isSpecialClearlyBetter, outlook } from '../src/engine/outlook.js';
import { pick, seededRandom } from '../src/engine/random.js';
import { CRITERIA, LINE_MODES, type LineMode, type Pack } from '../src/engine/rules.js';
import { SIDES } from '../src/engine/sides.js';
import { ATTACK, SPECIAL } from '../src/engine/turn.js';
import { loadPack } from '../src/pack/load.js';
import { percentile } from './load/crowd.js';
import { alwaysAttack, computer, type Player, playGame } from './matches.js';
import { shareText } from './shares.js';

const DEALS = 1000;

const followsOutlook: Player = (battle, side) => outlook(battle, side).favoured;
const fleesKnockouts: Player = (battle, side) => (forecast(battle).faints[side] ? SPECIAL : ATTACK);

/** Follows the outlook too, but presses Skip in place of Attack. */
function skipper(): Player {
  let isSkipping = false;
  return (battle, side) => {
    const skipsOn = isSkipping && battle.turns > 0 && !isSpecialClearlyBetter(battle, side);
    const choice = skipsOn ? ATTACK : outlook(battle, side).favoured;
    isSkipping = choice === ATTACK;
    return choice;
  };
}

/** Prints how far the screen's advice takes a player in dealt battles, and how many clicks Skip leaves. */
export async function benchOutlook(): Promise<void> {
  const pack = loadPack();
  const columns = LINE_MODES.map((mode) => figuresOf(pack, mode));
  console.log(`${DEALS} deals a cell, each played from both sides. A draw is neither a win nor a loss.\n`);
  console.log(`| | ${LINE_MODES.join(' | ')} |\n|${'---|'.repeat(LINE_MODES.length + 1)}`);
  for (const row of Object.keys(columns[0]!))
    console.log(`| ${row} | ${columns.map((cells) => cells[row]).join(' | ')} |`);
}

interface Played {
  won: boolean;
  lost: boolean;
  choices: string;
}

function figuresOf(pack: Pack, mode: LineMode): Record<string, string> {
  const random = seededRandom('outlook benchmark', mode);
  const deals: BattleSetup[] = Array.from(
    { length: DEALS },
    (_, index) => runToEnd(deal(pack, { mode, criterion: pick(random, CRITERIA) }, `${index}`))!,
  );
  const play = (player: Player, foe: Player): Played[] =>
    deals.flatMap((setup) =>
      SIDES.map((side) => {
        const { winner, choices } = playGame(setup, side === 0 ? [player, foe] : [foe, player], random);
        return { won: winner === side, lost: winner !== side && winner !== null, choices: choices[side] };
      }),
    );
  const wins = (games: Played[]): string => shareText(games.map(({ won }) => Number(won)));
  const normal = computer('normal');
  const againstNormal = play(followsOutlook, normal);
  const skipping = play(skipper(), normal);
  return {
    'Always attacking beats always attacking': wins(play(alwaysAttack, alwaysAttack)),
    'Fleeing each knockout beats always attacking': wins(play(fleesKnockouts, alwaysAttack)),
    'The outlook beats always attacking': wins(play(followsOutlook, alwaysAttack)),
    'The outlook with Skip beats always attacking': wins(play(skipper(), alwaysAttack)),
    'Always attacking beats Normal': wins(play(alwaysAttack, normal)),
    'The outlook beats Normal': wins(againstNormal),
    'The outlook loses to Normal': shareText(againstNormal.map(({ lost }) => Number(lost))),
    'The outlook with Skip loses to Normal': shareText(skipping.map(({ lost }) => Number(lost))),
    'Clicks against Normal, without Skip': spread(againstNormal.map(({ choices }) => choices.length)),
    'Clicks against Normal, with Skip': spread(skipping.map(clicksWithSkip)),
    'Clicks against the outlook, with Skip': spread(play(skipper(), skipper()).map(clicksWithSkip)),
  };
}

/** One Skip covers each run of attacks. */
function clicksWithSkip({ choices }: Played): number {
  return choices.replace(/A+/g, ATTACK).length;
}

function spread(counts: number[]): string {
  return `${percentile(counts, 0.5)} (${percentile(counts, 0.9)})`;
}
