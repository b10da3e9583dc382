import { relistings } from '../../store/tables/ladder.js';
import type { PersonalData } from '../core/personal-data.js';
import { loadTrainer } from '../players/trainers.js';
import { findStanding, leaveServer } from './standings.js';

export const laddersData: PersonalData = {
  async export(action) {
    const userId = action.member.id;
    const ladders: Record<string, unknown> = {};
    for (const serverId of (await loadTrainer(action, userId)).servers) {
      ladders[serverId] = await findStanding(action, serverId, userId);
    }
    return { ladders };
  },

  async erase(action, serverIds) {
    for (const serverId of serverIds) await leaveServer(action, serverId, action.member.id);
    // A damaged mark cannot be cleared one server at a time.
    action.transaction.delete(relistings, action.member.id);
  },
};
