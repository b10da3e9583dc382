import { z } from 'zod';
import { letters } from './fields.js';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** The computer's trainers, for modes that field several. */
export const TRAINER_CLASSES = [
  'youngster',
  'lass',
  'hiker',
  'swimmer',
  'biker',
  'sailor',
  'juggler',
  'scientist',
  'tamer',
  'ace',
] as const;

/** Whoever sits in a seat that is no member's. Views give each a name. */
export const CHARACTERS = ['computer', 'puzzle', 'teacher', 'former-trainer', 'anyone', ...TRAINER_CLASSES] as const;
export type Character = (typeof CHARACTERS)[number];

/** How the computer plays a seat. */
const ai = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('search'), difficulty: z.enum(DIFFICULTIES) }),
  /** Follows its letters, then attacks. */
  z.object({ kind: z.literal('script'), letters }),
  /** Repeats its letters for ever. */
  z.object({ kind: z.literal('pattern'), letters: letters.min(1) }),
]);

const absent = z.undefined().optional();

/** A seat with an `ai` is the computer's; its `userId`, if any, is the member whose team it borrowed. */
export const seat = z.union([
  z.object({ userId: z.string(), name: z.string(), character: absent, ai: ai.optional() }),
  z.object({ userId: absent, name: absent, character: z.enum(CHARACTERS), ai: ai.optional() }),
]);

export type Ai = z.infer<typeof ai>;
export type Seat = z.infer<typeof seat>;

export interface Member {
  id: string;
  name: string;
}

export function seatOf(member: Member): Seat {
  return { name: member.name, userId: member.id };
}

/** The member who plays in a seat. Undefined for the computer, and for someone whose data is gone. */
export function playerIn(seat: Seat): Member | undefined {
  return seat.userId === undefined || seat.ai ? undefined : { id: seat.userId, name: seat.name };
}

export function trainerClass(index: number): Character {
  return TRAINER_CLASSES[index % TRAINER_CLASSES.length]!;
}
