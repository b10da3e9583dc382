import { startBattle } from '../src/engine/battle.js';
import { randomRankedTeam, rankedProblem } from '../src/engine/budget.js';
import { pick, type Random, seededRandom, shuffled } from '../src/engine/random.js';
import { LINE_MODES, type LineMode, type Pack, type Species } from '../src/engine/rules.js';
import { playOut } from '../src/engine/turn.js';
import { gymSetup } from '../src/modes/gym/model/rules.js';
import {
  type Marks,
  marksAgainst,
  markTotal,
  suggestions,
  withSuggestion,
} from '../src/modes/gym/model/suggestions.js';
import { loadPack } from '../src/pack/load.js';
import { shareText } from './shares.js';

const HOLDERS = 40;
const FIGHTS_EACH = 10;
const DAYS = 300;
const MEMBERS = 8;
const SPARRING_TEAMS = 24;
const CHANGES_TRIED = 80;

type Challenger = (pack: Pack, marks: Marks, team: Species[]) => Species[];
type Holder = (pack: Pack, mode: LineMode, random: Random) => Species[];

/** What each makes of a random team. */
const CHALLENGERS: Record<string, Challenger> = {
  'Random team': (_pack, _marks, team) => team,
  'Every suggestion': takeSuggestions,
  'Reads the marks': readMarks,
};

const HOLDER_KINDS: Record<string, Holder> = {
  Computer: (pack, _mode, random) => randomRankedTeam(pack, random),
  'Casual member': casualTeam,
  'Tuned member': tunedTeam,
};

/** Prints how often a challenger wins, and how often each gym of a small server changes hands. */
export async function benchGyms(): Promise<void> {
  const pack = loadPack();
  console.log(`| Holder | Challenger | ${LINE_MODES.join(' | ')} |\n|---|---|---|---|---|`);
  for (const [holderName, holder] of Object.entries(HOLDER_KINDS)) {
    const gyms = LINE_MODES.map((mode) => {
      const random = seededRandom('gyms benchmark', mode);
      return { mode, random, teams: Array.from({ length: HOLDERS }, () => holder(pack, mode, random)) };
    });
    for (const [name, challenger] of Object.entries(CHALLENGERS)) {
      const cells = gyms.map(({ mode, random, teams }) =>
        shareText(teams.flatMap((foes) => fights(pack, mode, challenger, foes, random))),
      );
      console.log(`| ${holderName} | ${name} | ${cells.join(' | ')} |`);
    }
  }
  console.log(`\n| Changes a week, by members who play each day | ${LINE_MODES.join(' | ')} |\n|---|---|---|---|`);
  for (const visitors of [1, 3, MEMBERS]) console.log(`| ${visitors} | ${changesAWeek(pack, visitors).join(' | ')} |`);
}

function takeSuggestions(pack: Pack, marks: Marks, team: Species[]): Species[] {
  const [best] = suggestions(pack, marks, team);
  return best ? takeSuggestions(pack, marks, withSuggestion(team, best)) : team;
}

/** Goes on to remove each Pokémon in turn, and keeps its replacement if that has better marks. */
function readMarks(pack: Pack, marks: Marks, start: Species[]): Species[] {
  const team = takeSuggestions(pack, marks, start);
  for (const [place, out] of team.entries()) {
    const [best] = suggestions(pack, marks, team.toSpliced(place, 1));
    if (best && markTotal(marks, best.species) > markTotal(marks, out))
      return readMarks(pack, marks, team.with(place, best.species));
  }
  return team;
}

/** Took every suggestion, and beat a computer. */
function casualTeam(pack: Pack, mode: LineMode, random: Random): Species[] {
  const foes = randomRankedTeam(pack, random);
  const team = takeSuggestions(pack, marksAgainst(pack, foes), randomRankedTeam(pack, random));
  return wins(pack, mode, team, foes) ? team : casualTeam(pack, mode, random);
}

/** Tries one change at a time against random teams, and keeps each that does no worse. */
function tunedTeam(pack: Pack, mode: LineMode, random: Random): Species[] {
  const sparring = Array.from({ length: SPARRING_TEAMS }, () => randomRankedTeam(pack, random));
  const scored = (team: Species[]) => ({
    team,
    losses: sparring.filter((other) => wins(pack, mode, other, team)).length,
  });
  let best = scored(casualTeam(pack, mode, random));
  for (let tried = 0; tried < CHANGES_TRIED; ) {
    const changed = best.team.with(random.below(best.team.length), pick(random, pack.species));
    if (rankedProblem(pack, changed)) continue;
    tried++;
    const next = scored(changed);
    if (next.losses <= best.losses) best = next;
  }
  return best.team;
}

function wins(pack: Pack, mode: LineMode, team: Species[], foes: Species[]): boolean {
  return playOut(startBattle(gymSetup(pack, mode, [team, foes]))) === 0;
}

function fights(pack: Pack, mode: LineMode, challenger: Challenger, foes: Species[], random: Random): number[] {
  const marks = marksAgainst(pack, foes);
  return Array.from({ length: FIGHTS_EACH }, () =>
    Number(wins(pack, mode, challenger(pack, marks, randomRankedTeam(pack, random)), foes)),
  );
}

/** Each visitor who holds no gym tries them in a random order until one falls, with any of the three kinds of care. */
function changesAWeek(pack: Pack, visitors: number): string[] {
  const random = seededRandom('gyms benchmark', visitors);
  const gyms = LINE_MODES.map((mode) => ({ mode, holder: -1, team: randomRankedTeam(pack, random), changes: 0 }));
  for (let day = 0; day < DAYS; day++) {
    for (const member of shuffled(random, [...Array(MEMBERS).keys()]).slice(0, visitors)) {
      for (const gym of shuffled(random, gyms)) {
        if (gyms.some(({ holder }) => holder === member)) break;
        const challenger = pick(random, Object.values(CHALLENGERS));
        const team = challenger(pack, marksAgainst(pack, gym.team), randomRankedTeam(pack, random));
        if (wins(pack, gym.mode, team, gym.team))
          Object.assign(gym, { holder: member, team, changes: gym.changes + 1 });
      }
    }
  }
  return gyms.map(({ changes }) => ((changes * 7) / DAYS).toFixed(1));
}
