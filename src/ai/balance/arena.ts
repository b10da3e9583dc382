import { startBattle } from '../../engine/battle.js';
import { newPokemon } from '../../engine/pokemon.js';
import type { Criterion, LineMode, Pack, Species } from '../../engine/rules.js';
import { playOut } from '../../engine/turn.js';

/** Plays a battle and gives the first team's score: 1 for a win, a half for a draw, 0 for a loss. */
export type Arena = (team: Species[], foes: Species[], mode: LineMode, criterion: Criterion) => number;

/** Battles under ranked conditions (level 1, only a team's own types seen), with both sides always attacking. */
export function rankedArena({ rules, chart }: Pack, onBattle: () => void): Arena {
  return (team, foes, mode, criterion) => {
    const fresh = (picks: Species[]) => ({ team: picks.map((species) => newPokemon(species)), pokedex: [] });
    const winner = playOut(startBattle({ mode, criterion, rules, chart, sides: [fresh(team), fresh(foes)] }));
    onBattle();
    return winner === null ? 0.5 : 1 - winner;
  };
}
