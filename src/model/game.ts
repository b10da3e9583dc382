import { z } from 'zod';
import { type Side, SIDES } from '../engine/sides.js';
import { purpose } from '../modes/records.js';
import { rewards } from './collection/collection.js';
import { chart, contender } from './compact.js';
import { count, format, letters, pairOf, rules, side, timestamp } from './fields.js';
import { messageAddress } from './message-address.js';
import { outside } from './place.js';
import { pool, sealedLine } from './pool.js';
import { playerIn, seat } from './seat.js';

const common = z.object({
  id: z.string(),
  /** Whose ladder and rules apply. */
  serverId: z.string().optional(),
  outside: outside.optional(),
  seats: pairOf(seat),
  /** The first message that showed the game, and the latest other one. */
  messages: z.array(messageAddress),
  deadline: timestamp.optional(),
  /** What its messages are written in. */
  language: z.string(),
});

const duelTerms = z.object({
  game: z.literal('duel'),
  /** In a `draft` the challenger is still picking, and nobody else has heard of it. */
  stage: z.enum(['draft', 'sealed']),
  ranked: z.boolean(),
  pool,
  /** The challenger's, and a secret. It is empty in a draft. */
  line: sealedLine,
  isRematch: z.boolean(),
  /** Each side's wins so far over a run of rematches. */
  score: pairOf(count),
});

const terms = z.discriminatedUnion('game', [
  format.extend({
    game: z.literal('pokemon'),
    instant: z.boolean(),
    ranked: z.boolean(),
    /** The challenger named a mode or a criterion, which an even match then keeps. */
    formatChosen: z.boolean().optional(),
    dealt: z.boolean().optional(),
    /** The battle whose dealt teams are to be swapped, in place of a new deal. */
    swapOf: z.string().optional(),
  }),
  z.object({ game: z.literal('risk'), instant: z.boolean(), budget: z.int() }),
  duelTerms,
]);

const challenge = common.extend({
  kind: z.literal('challenge'),
  terms,
  /** What Even match would play, if it is offered. */
  evenMatch: format.optional(),
  /** The far stronger side, if there is one. */
  favourite: side.optional(),
  /** `played` is for a duel, and `gone` for a challenge that is found to be closed after its record has been dropped. */
  closed: z.enum(['declined', 'cancelled', 'expired', 'played', 'gone']).optional(),
});

const ratingChange = z.object({
  before: z.int(),
  after: z.int(),
  provisional: z.boolean(),
  reducedBy: z.enum(['repeat', 'forfeit', 'token']).optional(),
});

/** A mode adds the name of a control that takes a game's id, and words its button as `offer-<name>`. */
export interface Offers {}

const result = z.object({
  winner: side.nullable(),
  forfeit: z.boolean(),
  /** Both members left it to the clock. It has no winner, is no draw, and counts for nothing. */
  void: z.boolean().optional(),
  ratings: pairOf(ratingChange).optional(),
  /** What each player earned as it ended. */
  rewards: pairOf(rewards.nullable()).optional(),
  /** The buttons that other modes have added to its ending, from `onAnyEnd`. */
  offers: z.array(z.custom<keyof Offers>((name) => typeof name === 'string')).optional(),
});

/** Skip attacks while it is running. Once stopped, it waits for its player's next move. */
const skip = z.object({ state: z.enum(['running', 'stopped']), fromTurn: count });

const battle = common.extend({
  kind: z.literal('battle'),
  purpose,
  instant: z.boolean(),
  seed: z.string(),
  setup: format.extend({ rules, chart, sides: pairOf(contender) }),
  choices: pairOf(letters),
  pending: pairOf(z.enum(['A', 'S']).nullable()),
  auto: pairOf(z.boolean()),
  skips: pairOf(skip.nullable()).optional(),
  /** Where the message's recap starts, when a Skip stopped at this turn. Moves leave it alone, so it betrays none. */
  recapFromTurn: count.optional(),
  /** Who is on Auto because they let a turn run out, and has not taken over since. */
  timedOut: pairOf(z.boolean()).optional(),
  /** How many turns the other has played since then. */
  turnsAlone: count.optional(),
  /** Who had no team and was given a random one. */
  gifted: pairOf(z.boolean()),
  /** It is the first battle of someone who plays in it. */
  debut: z.boolean().optional(),
  turnSeconds: z.int().optional(),
  result: result.optional(),
});

const army = z.array(count);

const risk = common.extend({
  kind: z.literal('risk'),
  instant: z.boolean(),
  drafted: z.boolean(),
  seed: z.string(),
  units: z.array(
    z.object({
      name: z.string(),
      cost: z.number(),
      health: z.number(),
      hitsOn: z.number(),
      dice: z.number(),
      limit: z.number().optional(),
    }),
  ),
  budget: z.int(),
  first: side,
  armies: pairOf(army.nullable()),
  /** What the side that is drafting may choose from. */
  offers: z.array(army),
  /** The first drafter's army was picked by the clock. */
  firstPickMissed: z.boolean().optional(),
  /** Against the computer a rematch needs no answer, so only this stops a doubled click from playing two. */
  rematched: z.boolean().optional(),
  rounds: count,
  /** Side 0's chance before the first roll and after each round; null where it was too costly to work out. */
  odds: z.array(z.number().nullable()),
  turnSeconds: z.int().optional(),
  result: result.optional(),
});

export const game = z.discriminatedUnion('kind', [challenge, battle, risk]);

export type Terms = z.infer<typeof terms>;
export type BattleTerms = Extract<Terms, { game: 'pokemon' }>;
export type DuelTerms = z.infer<typeof duelTerms>;
export type RatingChange = z.infer<typeof ratingChange>;
export type Skip = z.infer<typeof skip>;
export type Result = z.infer<typeof result>;
export type Challenge = z.infer<typeof challenge>;
/** A sealed duel that has yet to be answered. */
export type Duel = Challenge & { terms: DuelTerms };
export type BattleGame = z.infer<typeof battle>;
export type RiskGame = z.infer<typeof risk>;
export type Game = z.infer<typeof game>;

export const DAYS_KEPT = 30;
export const DUEL_SECONDS = 48 * 3600;

export function isDuel(game: Game | undefined): game is Duel {
  return game?.kind === 'challenge' && game.terms.game === 'duel';
}

export function isDraft(game: Game): boolean {
  return isDuel(game) && game.terms.stage === 'draft';
}

export function isLive(game: Game): boolean {
  return game.kind === 'challenge' ? game.closed === undefined : game.result === undefined;
}

/** Whether anyone on its server may accept it. */
export function isOpen({ seats }: Challenge): boolean {
  return seats[1].character === 'anyone';
}

export function sideOf(game: Game, userId: string): Side | undefined {
  return SIDES.find((side) => playerIn(game.seats[side])?.id === userId);
}

/** Whether anything that a game's message shows has changed between two readings of it. */
export function hasMovedOn(was: Game, now: Game): boolean {
  const progress = (game: Game): string =>
    JSON.stringify([
      game.kind,
      game.deadline,
      isLive(game),
      game.kind === 'battle' && [game.choices, game.pending, game.auto, game.skips],
      game.kind === 'risk' && [game.armies, game.rounds],
    ]);
  return progress(was) !== progress(now);
}
