import { Battle as ShowdownBattle, Dex, type PokemonSet, type Side as ShowdownSide, toID } from '@pkmn/sim';
import { type BattleSetup, isOver, startBattle } from '../src/engine/battle.js';
import type { BattleEvent } from '../src/engine/events.js';
import { pick, type Random, seededRandom, shuffled } from '../src/engine/random.js';
import { LINE_MODES } from '../src/engine/rules.js';
import { bothSides, type Pair } from '../src/engine/sides.js';
import { ATTACK, playTurn, SPECIAL } from '../src/engine/turn.js';
import { loadPack } from '../src/pack/load.js';
import { randomSetup } from './matches.js';

const WARM_UP_BATTLES = 100;
const BATTLES = 200;
/** The engines take turns, so that a busy moment on the machine falls on all of them. */
const ROUNDS = 10;
/** Our battles end too soon to time once, so each round replays all of them this often. */
const REPEATS = 100;

interface Tally {
  turns: number;
  milliseconds: number;
}

/** Turns a second beside Pokémon Showdown's engine. Both choose uniformly, and are timed with set-up. */
export async function benchEngine(): Promise<void> {
  const pack = loadPack();
  const random = seededRandom('engine benchmark');
  const setups = Array.from({ length: BATTLES }, (_, index) =>
    randomSetup(pack, LINE_MODES[index % LINE_MODES.length]!, random),
  );
  const roster = await showdownRoster();
  const teams = Array.from({ length: WARM_UP_BATTLES + BATTLES }, () => bothSides(() => showdownTeam(roster, random)));

  playShowdown(teams.splice(0, WARM_UP_BATTLES), random);
  playOurs(setups, random, true);
  playOurs(setups, random, false);

  const showdown: Tally = { turns: 0, milliseconds: 0 };
  const withEvents = { ...showdown };
  const searchPath = { ...showdown };
  for (let round = 0; round < ROUNDS; round++) {
    time(showdown, () => playShowdown(teams.splice(0, BATTLES / ROUNDS), random));
    time(withEvents, () => playOurs(setups, random, true));
    time(searchPath, () => playOurs(setups, random, false));
  }

  const rate = ({ turns, milliseconds }: Tally): number => (turns * 1000) / milliseconds;
  const row = (tally: Tally): Record<string, number> => ({
    turns: tally.turns,
    'turns a second': Math.round(rate(tally)),
    'times @pkmn/sim': Math.round(rate(tally) / rate(showdown)),
  });
  console.table({
    '@pkmn/sim': row(showdown),
    'Tallgrass, events on': row(withEvents),
    'Tallgrass, as search runs it': row(searchPath),
  });
  console.log("Showdown's rules are far richer, so this is a yardstick and not like for like.");
}

function time(tally: Tally, play: () => number): void {
  const started = performance.now();
  tally.turns += play();
  tally.milliseconds += performance.now() - started;
}

function playOurs(setups: BattleSetup[], random: Random, eventsOn: boolean): number {
  let turns = 0;
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const setup of setups) {
      const battle = startBattle(setup);
      const events: BattleEvent[] | undefined = eventsOn ? [] : undefined;
      while (!isOver(battle)) {
        const choices = random.below(4);
        playTurn(battle, choices & 1 ? SPECIAL : ATTACK, choices & 2 ? SPECIAL : ATTACK, events);
      }
      turns += battle.turns;
    }
  }
  return turns;
}

interface Learner {
  name: string;
  moves: string[];
}

/** The Generation 1 species, each with the moves that it can learn there. */
async function showdownRoster(): Promise<Learner[]> {
  const dex = Dex.forGen(1);
  const species = dex.species.all().filter(({ num, forme }) => num >= 1 && num <= 151 && !forme);
  return Promise.all(
    species.map(async ({ id, name }) => {
      const { learnset = {} } = await dex.learnsets.get(id);
      const moves = Object.keys(learnset).filter((move) => learnset[move]!.some((source) => source.startsWith('1')));
      return { name, moves };
    }),
  );
}

function showdownTeam(roster: Learner[], random: Random): PokemonSet[] {
  const stats = (value: number): PokemonSet['evs'] => ({
    hp: value,
    atk: value,
    def: value,
    spa: value,
    spd: value,
    spe: value,
  });
  return Array.from({ length: 6 }, () => {
    const { name, moves } = pick(random, roster);
    const known = shuffled(random, moves).slice(0, 4);
    return {
      name,
      species: name,
      item: '',
      ability: '',
      nature: '',
      gender: '',
      level: 100,
      moves: known,
      evs: stats(252),
      ivs: stats(30),
    };
  });
}

function playShowdown(battles: Pair<PokemonSet[]>[], random: Random): number {
  let turns = 0;
  for (const [first, second] of battles) {
    const battle = new ShowdownBattle({
      formatid: toID('gen1customgame'),
      seed: `1,2,3,${random.below(65_536)}`,
      p1: { name: 'One', team: first },
      p2: { name: 'Two', team: second },
    });
    while (!battle.ended) battle.makeChoices(legalChoice(battle.p1, random), legalChoice(battle.p2, random));
    turns += battle.turn;
  }
  return turns;
}

function legalChoice({ activeRequest: request, pokemon }: ShowdownSide, random: Random): string {
  if (!request || request.wait || request.teamPreview) return '';
  const switches = pokemon.flatMap(({ fainted }, place) => (place > 0 && !fainted ? [`switch ${place + 1}`] : []));
  if (request.forceSwitch) return pick(random, switches);
  const active = request.active[0]!;
  const moves = active.moves.flatMap(({ disabled }, place) => (disabled ? [] : [`move ${place + 1}`]));
  return pick(random, active.trapped ? moves : [...moves, ...switches]);
}
