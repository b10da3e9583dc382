import type { BattleSetup } from '../../../engine/battle.js';
import { newPokemon, type Pokemon } from '../../../engine/pokemon.js';
import { battleRules, DEFAULT_RULES, type LineMode, type TypeChart } from '../../../engine/rules.js';
import type { Lesson } from '../model/purpose.js';

// Lessons take nothing from the pack. Their stats are set so that each is won by its point and lost without it, and so
// that the outlook, where it is shown, agrees with the words on every turn.

const CHART: TypeChart = {
  types: ['Normal', 'Fire', 'Water', 'Grass'],
  effectiveness: [
    [1, 1, 1, 1],
    [1, 0.5, 0.5, 2],
    [1, 2, 0.5, 0.5],
    [1, 0.5, 2, 0.5],
  ],
};

/** A hit between two of these takes 12 HP, before types. Defence is too low to halve a weak hit a second time. */
const PLAIN = { hp: 24, attack: 14, defence: 2, speed: 10 };
const SLOW = { speed: 9 };
const FAST = { speed: 12 };
const FIERCE = { attack: 18, ...FAST };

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
    [pokemon('Bulbasaur', 'Grass'), pokemon('Charmander', 'Fire'), pokemon('Squirtle', 'Water')],
    [
      pokemon('Psyduck', 'Water', SLOW),
      pokemon('Vulpix', 'Fire', { hp: 12, ...FAST }),
      pokemon('Meowth', 'Normal', FAST),
      pokemon('Oddish', 'Grass', FAST),
    ],
  ),
  evolution: setup(
    'rotate',
    [pokemon('Tauros', 'Normal', { hp: 30 }), pokemon('Magikarp', 'Water', { hp: 20 }, 'Gyarados')],
    [
      pokemon('Rattata', 'Normal', { hp: 10, attack: 5, speed: 5 }),
      pokemon('Kangaskhan', 'Normal', { hp: 50, attack: 22, ...SLOW }),
    ],
  ),
  // In Set the last of a team leads.
  auto: setup(
    'set',
    [
      pokemon('Meowth', 'Normal', { hp: 16 }),
      pokemon('Eevee', 'Normal', { hp: 16 }),
      pokemon('Squirtle', 'Water', { hp: 34 }),
      pokemon('Bulbasaur', 'Grass'),
    ],
    [
      pokemon('Ponyta', 'Fire', FIERCE),
      pokemon('Vulpix', 'Fire', { hp: 30, ...FIERCE }, 'Ninetales'),
      pokemon('Goldeen', 'Water', SLOW),
      pokemon('Psyduck', 'Water', SLOW),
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
