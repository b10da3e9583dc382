import { z } from 'zod';
import type { Table } from '../store.js';
import { chart, chartText, contender, contenderText } from './figures.js';
import { count, day, format, instant, letters, pairOf, rules, side, solve } from './parts.js';

const pilot = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('search'), difficulty: z.enum(['easy', 'normal', 'hard']) }),
  /** Follows its letters, then attacks. */
  z.object({ kind: z.literal('script'), letters }),
  /** Repeats its letters for ever. */
  z.object({ kind: z.literal('pattern'), letters: letters.min(1) }),
]);

/** A seat with a pilot is the computer's; its `userId`, if any, is the member whose team it borrowed. */
const seat = z.object({ name: z.string(), userId: z.string().optional(), pilot: pilot.optional() });

const messageAddress = z.object({ serverId: z.string().optional(), channelId: z.string(), messageId: z.string() });

const common = z.object({
  id: z.string(),
  serverId: z.string().optional(),
  seats: pairOf(seat),
  /** The first message that showed the game, and the latest other one. */
  messages: z.array(messageAddress),
  deadline: instant.optional(),
});

const terms = z.discriminatedUnion('game', [
  format.extend({ game: z.literal('pokemon'), instant: z.boolean(), ranked: z.boolean() }),
  z.object({ game: z.literal('risk'), instant: z.boolean(), budget: z.int() }),
]);

const challenge = common.extend({
  kind: z.literal('challenge'),
  terms,
  /** The far stronger side, if there is one. */
  favourite: side.optional(),
  closed: z.enum(['declined', 'cancelled', 'expired']).optional(),
});

const ratingChange = z.object({
  before: z.int(),
  after: z.int(),
  provisional: z.boolean(),
  reducedBy: z.enum(['repeat', 'forfeit']).optional(),
});

const result = z.object({ winner: side.nullable(), forfeit: z.boolean(), ratings: pairOf(ratingChange).optional() });

const purpose = z.discriminatedUnion('type', [
  z.object({ type: z.literal('challenge'), ranked: z.boolean() }),
  z.object({ type: z.literal('practice') }),
  z.object({ type: z.literal('retry'), fromTurn: count }),
  z.object({ type: z.literal('daily'), date: day, stars: count, solve: solve.optional() }),
  z.object({
    type: z.literal('tower'),
    runId: z.string(),
    floor: count,
    number: count,
    /** As the run stands: before the battle while it lasts, and after it once it is over. */
    lives: count,
    enemyLives: z.array(count),
    enemiesDefeated: count,
  }),
]);

const battle = common.extend({
  kind: z.literal('battle'),
  purpose,
  instant: z.boolean(),
  seed: z.string(),
  setup: format.extend({ rules, chart, sides: pairOf(contender) }),
  choices: pairOf(letters),
  pending: pairOf(z.enum(['A', 'S']).nullable()),
  auto: pairOf(z.boolean()),
  /** Who had no team and was given a random one. */
  gifted: pairOf(z.boolean()),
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
  /** Against the computer a rematch needs no answer, so only this stops a doubled click from playing two. */
  rematched: z.boolean().optional(),
  rounds: count,
  /** Side 0's chance before the first roll and after each round; null where it was too costly to work out. */
  odds: z.array(z.number().nullable()),
  turnSeconds: z.int().optional(),
  result: result.optional(),
});

const game = z.discriminatedUnion('kind', [challenge, battle, risk]);

export type Seat = z.infer<typeof seat>;
export type MessageAddress = z.infer<typeof messageAddress>;
export type Terms = z.infer<typeof terms>;
export type Purpose = z.infer<typeof purpose>;
export type RatingChange = z.infer<typeof ratingChange>;
export type Result = z.infer<typeof result>;
export type Challenge = z.infer<typeof challenge>;
export type BattleGame = z.infer<typeof battle>;
export type RiskGame = z.infer<typeof risk>;
export type Game = z.infer<typeof game>;

/** By game id. An accepted challenge becomes its battle or match, under the same id. */
export const games: Table<Game> = {
  name: 'game',
  version: 1,
  schema: game,
  toStored(value) {
    if (value.kind !== 'battle') return value;
    const { setup } = value;
    return { ...value, setup: { ...setup, chart: chartText(setup.chart), sides: setup.sides.map(contenderText) } };
  },
};

/** Marks a game that may have a deadline, so that a restart finds those without reading every game. By game id. */
export const timedGames: Table<{ serverId?: string }> = {
  name: 'timed',
  version: 1,
  schema: z.object({ serverId: z.string().optional() }),
};
