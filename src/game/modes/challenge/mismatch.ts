import { toFighter } from '../../../engine/pokemon.js';
import type { Pack } from '../../../engine/rules.js';
import type { Pair, Side } from '../../../engine/sides.js';
import type { Trainer } from '../../../model/trainer.js';
import { contenderOf, savedContender } from '../../players/trainers.js';

const LOPSIDED_RATIO = 1.5;

/** The side that is far stronger, if one is. It weighs stats and Pokédex alone, so it gives away no matchup. */
export function clearFavourite(pack: Pack, trainers: Pair<Trainer>): Side | undefined {
  const ratio = strength(pack, trainers[0]) / strength(pack, trainers[1]);
  if (ratio >= LOPSIDED_RATIO) return 0;
  return 1 / ratio >= LOPSIDED_RATIO ? 1 : undefined;
}

function strength(pack: Pack, trainer: Trainer): number {
  const { teamLimit } = pack.rules;
  const saved = savedContender(pack, trainer);
  // Someone with no team will be given a random one, which the whole roster stands in for.
  const { team } = saved.team.length > 0 ? saved : contenderOf(trainer, pack.species, pack.chart);
  const stats = team
    .map((pokemon) => toFighter(pokemon, pack.rules))
    .reduce((sum, { maxHp, attack, defence, speed }) => sum + maxHp + attack + defence + speed, 0);
  // Any battle shows a trainer about a team's worth of types, so a smaller Pokédex is no lasting handicap.
  const types = Math.max(saved.pokedex.length, Math.min(teamLimit, pack.chart.types.length));
  return (stats / team.length) * (saved.team.length || teamLimit) * types;
}
