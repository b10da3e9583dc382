import { type BattleSetup, type Contender, startBattle } from './battle.js';
import type { Pokemon } from './pokemon.js';
import { playOut } from './turn.js';

/** How a Pokémon fares alone against a foe: 1 if it wins, 0 if it is close, and -1 if it loses. */
export type Mark = -1 | 0 | 1;

/** A fight is close if its winner keeps no more than this share of its HP. */
const CLOSE = 0.3;

/**
 * A Pokémon's mark against each of side 1's team, in pick order, from a fight between the two alone with both
 * attacking. It has side 0's Pokédex, and need not be in that team. Either team may be over the size limit.
 */
export function marksOf(setup: BattleSetup, pokemon: Pokemon): Mark[] {
  const [own, foes] = setup.sides;
  return foes.team.map((foe) => {
    const battle = startBattle({ ...setup, sides: [alone(own, pokemon), alone(foes, foe)] });
    const winner = playOut(battle);
    if (winner === null) return 0;
    const { hp, maxHp } = battle.sides[winner].line[0]!;
    if (hp / maxHp <= CLOSE) return 0;
    return winner === 0 ? 1 : -1;
  });
}

function alone({ team, pokedex }: Contender, pokemon: Pokemon): Contender {
  return { team: [pokemon], pokedex: [...pokedex, ...team.map(({ species }) => species.type)] };
}
