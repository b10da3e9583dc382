import type { PersonalData } from '../../../game/core/action.js';
import { carryUsage, usedBeforeErasure } from '../../../game/core/carried-usage.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { loadTrainer } from '../../../game/players/trainers.js';
import { puzzleClosesAt } from '../model/purpose.js';

export const triesOn = (date: string): string => `daily:${date}`;
export const sharesOn = (date: string): string => `daily-shares:${date}`;

/** The puzzle's records are the trainer's, and are exported and erased with it. */
export const dailyData: PersonalData = {
  export: async () => ({}),

  async erase(action) {
    const trainer = await unlessDamaged(action, loadTrainer(action, action.member.id));
    const { tried, solved, sharedIn = [] } = trainer?.daily ?? {};
    if (tried)
      await carryUsage(action, triesOn(tried.date), { used: tried.attempts, until: puzzleClosesAt(tried.date) });
    if (!solved) return;
    // Shares are counted afresh from each solve, so those of an earlier erasure are added.
    const used = sharedIn.length + (await usedBeforeErasure(action, action.member.id, sharesOn(solved.date)));
    await carryUsage(action, sharesOn(solved.date), { used, until: puzzleClosesAt(solved.date) });
  },
};
