import { expect, test } from 'vitest';
import { startBattle } from '../../src/engine/battle.js';
import { randomSpecies } from '../../src/engine/pokemon.js';
import { between, seededRandom, shuffled } from '../../src/engine/random.js';
import { battleRules, MODES } from '../../src/engine/rules.js';
import { bothSides } from '../../src/engine/sides.js';
import { playOut } from '../../src/engine/turn.js';
import { clearFavourite } from '../../src/game/modes/challenge/mismatch.js';
import { savedContender } from '../../src/game/players/trainers.js';
import type { Trainer } from '../../src/model/trainer.js';
import { loadPack } from '../../src/pack/load.js';

const pack = loadPack();
const PAIRS = 1500;

function warnings(mostLevels: number, mostTypes: number) {
  const random = seededRandom('mismatch');
  let [warned, right] = [0, 0];
  for (let pair = 0; pair < PAIRS; pair++) {
    const trainers = bothSides(() => {
      const team = randomSpecies(pack, random).map(({ name }) => name);
      const level = between(random, 1, mostLevels);
      const pokemon = Object.fromEntries(team.map((name) => [`${name}#1`, [level, 0]]));
      const pokedex = shuffled(random, pack.chart.types).slice(0, between(random, 0, mostTypes));
      return { team, pokemon, pokedex } as Trainer;
    });
    const favourite = clearFavourite(pack, trainers);
    if (favourite === undefined) continue;
    const sides = bothSides((side) => savedContender(pack, trainers[side]));
    const format = { mode: MODES[pair % MODES.length]!, criterion: 'hp' as const };
    warned++;
    if (playOut(startBattle({ ...format, rules: battleRules(pack.rules), chart: pack.chart, sides })) === favourite)
      right++;
  }
  return { warned, right };
}

test('two newcomers with random teams are hardly ever called uneven', () => {
  expect(warnings(1, 0).warned / PAIRS).toBeLessThan(0.02);
});

test('a trainer who is called far stronger wins nine battles in ten', () => {
  const { warned, right } = warnings(4, 15);
  expect(warned).toBeGreaterThan(300);
  expect(right / warned).toBeGreaterThan(0.9);
});
