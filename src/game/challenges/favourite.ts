import type { Format } from '../../engine/line.js';
import { type Progress, progressOf } from '../../engine/look-alike.js';
import type { Pair, Side } from '../../engine/sides.js';
import type { Member } from '../../model/seat.js';
import type { Action } from '../core/action.js';
import { loadTrainer, savedContender } from '../players/trainers.js';

/** The member whose levels and Pokédex would win most battles between the two, if either's would. */
export async function favouriteOf(
  action: Action,
  { mode, criterion }: Format,
  [challenger, opponent]: Pair<Member>,
): Promise<Side | undefined> {
  const trainers: Pair<Progress> = [await progress(action, challenger), await progress(action, opponent)];
  return action.search('favourite', action.pack, { mode, criterion }, trainers);
}

async function progress(action: Action, { id }: Member): Promise<Progress> {
  const saved = savedContender(action.pack, await loadTrainer(action, id));
  // Someone with no team will be given a full one at random.
  return saved.team.length > 0 ? progressOf(saved) : { levels: Array<number>(action.pack.rules.teamLimit).fill(1) };
}
