import { collectionOf } from '../../model/collection/collection.js';
import { dayOf } from '../../model/days.js';
import { LADDERS } from '../../model/ladder.js';
import type { Profile } from '../../model/profile.js';
import type { Member } from '../../model/seat.js';
import { streakOn } from '../../model/streak.js';
import type { Trainer } from '../../model/trainer.js';
import { liveBattlesOf } from '../battle/live.js';
import type { PlayerAction } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { ALL_TIME } from '../ladders/ladder-rules.js';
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
    scores: await scoresOf(action, member, trainer),
    standing: serverId === undefined ? undefined : await ratedRecordOf(action, serverId, member.id),
  };
}

async function scoresOf(action: PlayerAction, { id, name }: Member, trainer: Trainer): Promise<Profile['scores']> {
  const { ladders, unlocked, now, serverId } = action;
  const entrant = { serverId, userId: id, trainer, standing: { name, listed: {} }, resets: {}, reader: unlocked, now };
  return Promise.all(
    LADDERS.filter((ladder) => ladders[ladder].isOnProfile).map(async (ladder) => {
      const rules = ladders[ladder];
      const scores = await unlessDamaged(action, Promise.resolve(rules.scores(entrant)));
      return { ladder, score: scores?.[rules.periodAt?.(now) ?? ALL_TIME] };
    }),
  );
}
