import type { Contender } from '../../../engine/battle.js';
import type { Format } from '../../../engine/line.js';
import { newPokemon } from '../../../engine/pokemon.js';
import { pick, seededRandom, shuffled } from '../../../engine/random.js';
import { battleRules } from '../../../engine/rules.js';
import type { BattleGame } from '../../../model/game.js';
import { type Difficulty, type Member, type Seat, seatOf } from '../../../model/seat.js';
import { resumeOrStart } from '../../battle/live.js';
import { beginBattle } from '../../battle/start.js';
import type { Played } from '../../core/games.js';
import { Refusal } from '../../core/refusal.js';
import type { Action, PlayerAction } from '../../core/service.js';
import { readyTeam } from '../../players/teams.js';
import { editTrainer, loadTrainer, savedContender } from '../../players/trainers.js';

export function startPractice(
  action: PlayerAction,
  format: Format,
  difficulty: Difficulty,
  rival?: Member,
): Promise<Played<BattleGame>> {
  return resumeOrStart(action, 'practice', () => newPractice(action, format, difficulty, rival));
}

async function newPractice(
  action: PlayerAction,
  { mode, criterion }: Format,
  difficulty: Difficulty,
  rival?: Member,
): Promise<BattleGame> {
  const { pack, member } = action;
  const { contender, gifted } = readyTeam(action, await editTrainer(action, member.id), false);
  const computer: Seat = {
    ...(rival ? seatOf(rival) : { character: 'computer' }),
    pilot: { kind: 'search', difficulty },
  };
  const opponent = rival ? await rivalTeam(action, rival) : evenMatch(action, contender);
  return beginBattle(action, {
    purpose: { type: 'practice' },
    seats: [seatOf(member), computer],
    setup: { mode, criterion, rules: battleRules(pack.rules), chart: pack.chart, sides: [contender, opponent] },
    gifted: [gifted, false],
  });
}

async function rivalTeam(action: Action, rival: Member): Promise<Contender> {
  const contender = savedContender(action.pack, await loadTrainer(action, rival.id));
  if (contender.team.length === 0) throw new Refusal({ code: 'rival-has-no-team', who: rival.name });
  return contender;
}

/** A random team with the player's size and levels, and as full a Pokédex, so that practice stays fair as they grow. */
function evenMatch({ pack, newSeed }: Action, player: Contender): Contender {
  const random = seededRandom(newSeed());
  const drawn = player.team.map(() => pick(random, pack.species));
  const types = new Set([...drawn.map(({ type }) => type), ...shuffled(random, pack.chart.types)]);
  const pokedex = [...types].slice(0, player.pokedex.length);
  // A team's own types always count, so one from outside that Pokédex would give the computer an edge.
  const known = pack.species.filter(({ type }) => pokedex.includes(type));
  const team = drawn.map((species, slot) =>
    newPokemon(known.includes(species) ? species : pick(random, known), player.team[slot]!.level),
  );
  return { team, pokedex };
}
