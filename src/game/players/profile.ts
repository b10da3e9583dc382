import { collectionOf } from '../../model/collection/collection.js';
import { dayOf } from '../../model/days.js';
import type { Profile } from '../../model/profile.js';
import type { Member } from '../../model/seat.js';
import { streakOn } from '../../model/streak.js';
import { liveBattlesOf } from '../battle/live.js';
import type { PlayerAction } from '../core/action.js';
import { ratedRecordOf } from '../ladders/podiums.js';
import { loadTrainer, savedContender } from './trainers.js';

export async function profileOf(action: PlayerAction, member: Member): Promise<Profile> {
  const { serverId } = action;
  await liveBattlesOf(action, member.id);
  const trainer = await loadTrainer(action, member.id);
  const { record, risk, tower, daily } = trainer;
  return {
    name: member.name,
    contender: savedContender(action.pack, trainer),
    collection: collectionOf(trainer),
    record,
    risk,
    tower,
    streak: streakOn(dayOf(action.now), trainer),
    bestStreak: daily.bestStreak,
    standing: serverId === undefined ? undefined : await ratedRecordOf(action, serverId, member.id),
  };
}
