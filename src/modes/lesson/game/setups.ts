import type { BattleSetup } from '../../../engine/battle.js';
import { newPokemon, type Pokemon } from '../../../engine/pokemon.js';
import { battleRules, DEFAULT_RULES, type LineMode, type TypeChart } from '../../../engine/rules.js';
import type { Lesson } from '../model/purpose.js';

// Lessons take nothing from the pack. Their stats are set so that each is won by its point and lost without it.

const CHART: TypeChart = {
  types: ['Normal', 'Fire', 'Water', 'Grass'],
  effectiveness: [
    [1, 1, 1, 1],
    [1, 0.5, 0.5, 2],
    [1, 2, 0.5, 0.5],
    [1, 0.5, 2, 0.5],
  ],
};

/** A hit between two of these takes 12 HP, before types. */
const PLAIN = { hp: 24, attack: 20, defence: 8, speed: 10 };
const SLOW = { speed: 9 };
const FIERCE = { attack: 24, speed: 12 };

export const SETUPS: Record<Lesson, BattleSetup> = {
  attack: setup(
    'rotate',
    [pokemon('Eevee', 'Normal', { hp: 30 })],
    [pokemon('Rattata', 'Normal', { hp: 30, ...SLOW })],
  ),
  types: setup(
    'rotate',
    [pokemon('Charmander', 'Fire'), pokemon('Bulbasaur', 'Grass'), pokemon('Squirtle', 'Water')],
    [pokemon('Psyduck', 'Water', SLOW), pokemon('Vulpix', 'Fire', SLOW), pokemon('Oddish', 'Grass', SLOW)],
  ),
  special: setup(
    'rotate',
    [pokemon('Squirtle', 'Water'), pokemon('Charmander', 'Fire'), pokemon('Bulbasaur', 'Grass')],
    [
      pokemon('Vulpix', 'Fire', SLOW),
      pokemon('Psyduck', 'Water', { hp: 30, speed: 12 }),
      pokemon('Meowth', 'Normal', { hp: 20, speed: 12 }),
    ],
  ),
  evolution: setup(
    'rotate',
    [pokemon('Tauros', 'Normal'), pokemon('Magikarp', 'Water', { hp: 30 }, 'Gyarados')],
    [
      pokemon('Rattata', 'Normal', { hp: 10, attack: 10, speed: 5 }),
      pokemon('Kangaskhan', 'Normal', { hp: 50, ...FIERCE }),
    ],
  ),
  // In Set the last of a team leads.
  auto: setup(
    'set',
    [
      pokemon('Meowth', 'Normal', { hp: 20 }),
      pokemon('Eevee', 'Normal', { hp: 20 }),
      pokemon('Squirtle', 'Water', { hp: 30 }),
      pokemon('Bulbasaur', 'Grass'),
    ],
    [
      pokemon('Ponyta', 'Fire', FIERCE),
      pokemon('Growlithe', 'Fire', FIERCE),
      pokemon('Vulpix', 'Fire', { hp: 30, ...FIERCE }, 'Ninetales'),
    ],
  ),
};

function pokemon(name: string, type: string, stats: Partial<typeof PLAIN> = {}, ...evolutions: string[]): Pokemon {
  return newPokemon({ name, type, ...PLAIN, ...stats, line: [name, ...evolutions] });
}

/** Both Pokédexes are full, so that they change no figure. */
function setup(mode: LineMode, own: Pokemon[], foes: Pokemon[]): BattleSetup {
  const sides: BattleSetup['sides'] = [
    { team: own, pokedex: CHART.types },
    { team: foes, pokedex: CHART.types },
  ];
  return { mode, criterion: 'hp', rules: battleRules(DEFAULT_RULES), chart: CHART, sides };
}
