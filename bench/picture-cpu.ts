import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pick, seededRandom } from '../src/engine/random.js';
import { bothSides } from '../src/engine/sides.js';
import { translator } from '../src/i18n/translator.js';
import { loadPack } from '../src/pack/load.js';
import { battlePicture } from '../src/views/pictures/battle.js';
import { render } from '../src/views/pictures/renderer.js';
import { percentile } from './load/crowd.js';
import { buildFirstRelease } from './release.js';

const BATTLES = 100;
const ROUNDS = 5;

type Facts = Parameters<typeof battlePicture>[1];
type Draw = (facts: Facts) => Buffer | Promise<Buffer>;

/** The same battles are drawn by today's code and by the first release's, which is built from git. */
export async function benchPictureCpu(): Promise<void> {
  const today: Draw = (facts) => render(battlePicture(translator('en'), facts));
  const entrants = [
    { name: 'First release', draw: await firstReleaseDraw() },
    { name: 'Today', draw: today },
  ].map((entrant) => ({ ...entrant, cpuMs: [] as number[], kilobytes: 0 }));
  const battles = randomBattles();
  // Round 0 loads the sprites and warms the code.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const entrant of entrants) {
      let bytes = 0;
      const before = process.cpuUsage();
      for (const facts of battles) bytes += (await entrant.draw(facts)).length;
      const { user, system } = process.cpuUsage(before);
      if (round > 0) entrant.cpuMs.push((user + system) / 1000 / BATTLES);
      entrant.kilobytes = bytes / 1000 / BATTLES;
    }
  }
  for (const { name, cpuMs, kilobytes } of entrants) {
    console.log(`${name}: ${percentile(cpuMs, 0.5).toFixed(2)} ms of CPU and ${kilobytes.toFixed(0)} KB a picture`);
  }
  const shares = entrants[1]!.cpuMs.map((ms, round) => (100 * ms) / entrants[0]!.cpuMs[round]!);
  const spread = `${Math.min(...shares).toFixed(0)} to ${Math.max(...shares).toFixed(0)}%`;
  console.log(`${percentile(shares, 0.5).toFixed(1)}% of the first release's CPU (rounds: ${spread}; target 20%)`);
}

async function firstReleaseDraw(): Promise<Draw> {
  const built = pathToFileURL(join(buildFirstRelease(), 'src/views/pictures/renderer.js')).href;
  const renderer: (scene: Facts & { kind: 'battle' }) => Promise<Buffer> = (await import(built)).createRenderer();
  return (facts) => renderer({ kind: 'battle', ...facts });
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
