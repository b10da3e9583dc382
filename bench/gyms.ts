import { startBattle } from '../src/engine/battle.js';
import { randomRankedTeam } from '../src/engine/budget.js';
import { pick, type Random, seededRandom, shuffled } from '../src/engine/random.js';
import { LINE_MODES, type LineMode, type Pack, type Species } from '../src/engine/rules.js';
import { playOut } from '../src/engine/turn.js';
import { gymSetup } from '../src/modes/gym/model/rules.js';
import { marksAgainst, suggestions, withSuggestion } from '../src/modes/gym/model/suggestions.js';
import { loadPack } from '../src/pack/load.js';
import { shareText } from './shares.js';

const HOLDERS = 400;
const DAYS = 300;
const MEMBERS = 8;

/** How many of the picker's first suggestions a challenger takes, starting from a random team. */
const CHALLENGERS = { 'Random team': 0, 'Two suggestions': 2, 'Every suggestion': Infinity };

/** Prints how often a challenger wins, and how often each gym of a small server changes hands. */
export async function benchGyms(): Promise<void> {
  const pack = loadPack();
  console.log(`| Challenger | Holder | ${LINE_MODES.join(' | ')} |\n|---|---|---|---|---|`);
  for (const [name, swaps] of Object.entries(CHALLENGERS)) {
    for (const holder of ['computer', 'member'] as const) {
      const cells = LINE_MODES.map((mode) => shareText(fights(pack, mode, swaps, holder)));
      console.log(`| ${name} | ${holder} | ${cells.join(' | ')} |`);
    }
  }
  console.log(`\n| Changes a week, by members who play each day | ${LINE_MODES.join(' | ')} |\n|---|---|---|---|`);
  for (const visitors of [1, 3, MEMBERS]) console.log(`| ${visitors} | ${changesAWeek(pack, visitors).join(' | ')} |`);
}

function pickTeam(pack: Pack, foes: Species[], swaps: number, random: Random): Species[] {
  let team = randomRankedTeam(pack, random);
  if (swaps === 0) return team;
  const marks = marksAgainst(pack, foes);
  for (let made = 0; made < swaps; made++) {
    const [best] = suggestions(pack, marks, team);
    if (!best) break;
    team = withSuggestion(team, best);
  }
  return team;
}

function wins(pack: Pack, mode: LineMode, team: Species[], foes: Species[]): boolean {
  return playOut(startBattle(gymSetup(pack, mode, [team, foes]))) === 0;
}

/** A member's team is one that followed every suggestion, and beat a computer. */
function fights(pack: Pack, mode: LineMode, swaps: number, holder: 'computer' | 'member'): number[] {
  const random = seededRandom('gyms benchmark', mode);
  const outcomes: number[] = [];
  while (outcomes.length < HOLDERS) {
    const computers = randomRankedTeam(pack, random);
    const foes = holder === 'computer' ? computers : pickTeam(pack, computers, Infinity, random);
    if (holder === 'member' && !wins(pack, mode, foes, computers)) continue;
    outcomes.push(Number(wins(pack, mode, pickTeam(pack, foes, swaps, random), foes)));
  }
  return outcomes;
}

/** Each visitor who holds no gym tries them in a random order until one falls, with any of the three kinds of care. */
function changesAWeek(pack: Pack, visitors: number): string[] {
  const random = seededRandom('gyms benchmark', visitors);
  const gyms = LINE_MODES.map((mode) => ({ mode, holder: -1, team: randomRankedTeam(pack, random), changes: 0 }));
  for (let day = 0; day < DAYS; day++) {
    for (const member of shuffled(random, [...Array(MEMBERS).keys()]).slice(0, visitors)) {
      for (const gym of shuffled(random, gyms)) {
        if (gyms.some(({ holder }) => holder === member)) break;
        const team = pickTeam(pack, gym.team, pick(random, Object.values(CHALLENGERS)), random);
        if (wins(pack, gym.mode, team, gym.team))
          Object.assign(gym, { holder: member, team, changes: gym.changes + 1 });
      }
    }
  }
  return gyms.map(({ changes }) => ((changes * 7) / DAYS).toFixed(1));
}
