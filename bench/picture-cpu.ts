import { pick, seededRandom } from '../src/engine/random.js';
import { bothSides } from '../src/engine/sides.js';
import { translator } from '../src/i18n/translator.js';
import { loadPack } from '../src/pack/load.js';
import { battlePicture } from '../src/views/pictures/battle.js';
import { render } from '../src/views/pictures/renderer.js';
import { percentile } from './load/crowd.js';

const BATTLES = 100;
const ROUNDS = 5;

type Facts = Parameters<typeof battlePicture>[1];

export async function benchPictureCpu(): Promise<void> {
  const battles = randomBattles();
  const cpuMs: number[] = [];
  let bytes = 0;
  // Round 0 loads the sprites and warms the code.
  for (let round = 0; round <= ROUNDS; round++) {
    bytes = 0;
    const before = process.cpuUsage();
    for (const facts of battles) bytes += render(battlePicture(translator('en'), facts)).length;
    const { user, system } = process.cpuUsage(before);
    if (round > 0) cpuMs.push((user + system) / 1000 / BATTLES);
  }
  console.log(`${percentile(cpuMs, 0.5).toFixed(2)} ms of CPU and ${(bytes / 1000 / BATTLES).toFixed(0)} KB a picture`);
}

function randomBattles(): Facts[] {
  const { species } = loadPack();
  const random = seededRandom('pictures');
  const figure = () => {
    const { line, type } = pick(random, species);
    return { name: pick(random, line), type, level: 1 + random.below(9), hp: random.below(100), maxHp: 100 };
  };
  return Array.from({ length: BATTLES }, (_, turn) => ({
    backdrop: pick(random, ['grass', 'tower', 'arena'] as const),
    teams: bothSides(() => Array.from({ length: 6 }, figure)),
    turn,
  }));
}
