import { expect, test } from 'vitest';
import { marksOf } from '../../src/engine/marks.js';
import { newPokemon } from '../../src/engine/pokemon.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { CHART, species } from './fixtures.js';

const withHp = (hp) => newPokemon(species(`Plain ${hp}`, { hp }));

function marks(pokemon, foes, mode = 'rotate') {
  const sides = [[], foes].map((team) => ({ team, pokedex: CHART.types }));
  return marksOf({ mode, criterion: 'hp', rules: DEFAULT_RULES, chart: CHART, sides }, pokemon);
}

// Two of these lose 2 HP a turn each, and the winner gains 1 with its level.
test.each([
  { fight: 'keeps 17 of 21 HP', foe: 4, mark: 1 },
  { fight: 'keeps 7 of 21 HP', foe: 14, mark: 1 },
  { fight: 'keeps 5 of 21 HP', foe: 16, mark: 0 },
  { fight: 'faints with its foe', foe: 20, mark: 0 },
  { fight: 'leaves its foe 5 of 25 HP', foe: 24, mark: 0 },
  { fight: 'leaves its foe 21 of 41 HP', foe: 40, mark: -1 },
])('a Pokémon that $fight is marked $mark', ({ foe, mark }) => {
  expect(marks(withHp(20), [withHp(foe)])).toEqual([mark]);
});

test.each(['set', 'rotate', 'optimise'])('in %s, marks keep to the order of foes too many for a team', (mode) => {
  const foes = [40, 4, 4, 20, 4, 40, 40, 4].map(withHp);
  expect(marks(withHp(20), foes, mode)).toEqual([-1, 1, 1, 0, 1, -1, -1, 1]);
});
