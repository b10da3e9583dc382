import { z } from 'zod';
import { count } from '../../../model/fields.js';
import { type GameList, type ModeFacts, SOLO } from '../../../model/mode-facts.js';

/** The challenger is side 0. The gym is the one of the battle's mode. */
export const gymPurpose = z.object({
  type: z.literal('gym'),
  /** Whose team defended. The computer plays either, and an erased member's seat no longer tells them apart. */
  holder: z.enum(['computer', 'member']),
  /** The holder's defences before this battle. */
  defences: count,
});

const GYM_FIGHTS: GameList = { name: 'gyms', limit: 30 };

function gymFacts(): ModeFacts {
  // No turn holds a choice to review or retry, so its view brings Replay alone.
  return {
    paysGains: false,
    mustEnd: false,
    private: false,
    reviewable: false,
    rematch: false,
    list: GYM_FIGHTS,
    ...SOLO,
  };
}

export const gymRecord = { purpose: gymPurpose, facts: gymFacts, ladder: 'gyms' } as const;
