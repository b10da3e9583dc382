import { type Contender, startBattle, toContender } from '../src/engine/battle.js';
import { newPokemon, randomSpecies } from '../src/engine/pokemon.js';
import { type Random, seededRandom } from '../src/engine/random.js';
import type { Pack } from '../src/engine/rules.js';
import {
  afterTowerBattle,
  ENEMIES_TO_ADVANCE,
  isTowerCleared,
  isTowerOver,
  nextTowerBattle,
  startTower,
  TOP_FLOOR,
} from '../src/engine/tower.js';
import { playOut } from '../src/engine/turn.js';
import { loadPack } from '../src/pack/load.js';
import { shareText } from './shares.js';

const PLAYERS = 2000;
const TRIES_A_FLOOR = 100;
const FLOORS_SHOWN = [1, 5, 10, 15, TOP_FLOOR];

/** Prints how often a floor is cleared at the first try, by players who climb from floor 1 with one random team on Auto. */
export async function benchTower(): Promise<void> {
  const pack = loadPack();
  const climbs = Array.from({ length: PLAYERS }, (_, player) => climb(pack, seededRandom('tower benchmark', player)));
  console.log(`First-try clears against ${ENEMIES_TO_ADVANCE} enemies, with 95% intervals:`);
  for (const floor of FLOORS_SHOWN) {
    const firstTries = climbs.flatMap((climbed) => climbed[floor - 1] ?? []);
    console.log(`  floor ${floor}: ${shareText(firstTries)} of ${firstTries.length} players`);
  }
}

/** For each floor reached, 1 if the first try cleared it. Levels and the Pokédex are kept from every run, won or lost. */
function climb(pack: Pack, random: Random): number[] {
  let player: Contender = { team: randomSpecies(pack, random).map((species) => newPokemon(species)), pokedex: [] };
  const clears = (floor: number): boolean => {
    let tower = startTower(pack, ENEMIES_TO_ADVANCE, floor, random);
    while (!isTowerOver(tower)) {
      const battle = startBattle(nextTowerBattle(tower, player, pack.rules, pack.chart));
      tower = afterTowerBattle(tower, battle, playOut(battle));
      player = toContender(battle.sides[0], pack.chart);
    }
    return isTowerCleared(tower);
  };

  const firstTries: number[] = [];
  for (let floor = 1, failures = 0; floor <= TOP_FLOOR && failures < TRIES_A_FLOOR; ) {
    const cleared = clears(floor);
    if (failures === 0) firstTries.push(Number(cleared));
    failures = cleared ? 0 : failures + 1;
    if (cleared) floor++;
  }
  return firstTries;
}
