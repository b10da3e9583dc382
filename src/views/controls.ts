import { z } from 'zod';
import { CRITERIA, MODES } from '../engine/rules.js';
import { LADDERS } from '../model/ladder.js';
import { DIFFICULTIES } from '../model/seat.js';

const id = z.string().regex(/^[0-9a-z]{1,20}$/);
const number = z
  .string()
  .regex(/^\d{1,7}$/)
  .transform(Number);
const flag = z.enum(['true', 'false']).transform((text) => text === 'true');
/** Which of a pager's buttons this is. It keeps their ids apart when two lead to the same page. */
const via = z.enum(['open', 'first', 'back', 'next', 'last', 'mine']);

/**
 * Every button and menu, with what its id carries: `<name>:<argument>:…`.
 * Posted buttons outlive releases, so add to this table but never change a row.
 */
const CONTROLS = {
  answer: z.tuple([id, z.enum(['accept', 'decline', 'cancel'])]),
  move: z.tuple([id, number, z.enum(['A', 'S', 'auto'])]),
  forfeit: z.tuple([id]),
  concede: z.tuple([id]),
  rematch: z.tuple([id]),
  log: z.tuple([id, number, via]),
  replay: z.tuple([id, number, via]),
  review: z.tuple([id]),
  retry: z.tuple([id, number]),
  history: z.tuple([]),
  /** Owner, run, battles fought, whether the run was over, instant. */
  climb: z.tuple([id, id, number, flag, flag]),
  /** The run to give up, enemies, floor (0 for the highest open). */
  restart: z.tuple([id, number, number]),
  /** Game, armies picked so far, offer. */
  draft: z.tuple([id, number, number]),
  roll: z.tuple([id, number]),
  /** Edit, ranked, roster fingerprint, packed line-up, open type (0 for none), its page. */
  team: z.tuple([
    z.enum(['type', 'add', 'remove', 'first', 'random', 'clear', 'save']),
    flag,
    id,
    z.string().regex(/^([0-9a-z]{2}){0,12}$/),
    number,
    number,
  ]),
  practice: z.tuple([z.enum(DIFFICULTIES), z.enum(MODES), z.enum(CRITERIA)]),
  puzzle: z.tuple([]),
  share: z.tuple([z.iso.date()]),
  /** Owner, ladder, page. */
  ladder: z.tuple([id, z.enum(LADDERS), number, via]),
  channels: z.tuple([z.enum(['these', 'all'])]),
  erase: z.tuple([]),
  dismiss: z.tuple([]),
};

export type ControlName = keyof typeof CONTROLS;
export type ControlArguments<N extends ControlName> = z.output<(typeof CONTROLS)[N]>;
export type Via = z.output<typeof via>;

export function controlId<N extends ControlName>(name: N, ...values: ControlArguments<N>): string {
  return [name, ...values].join(':');
}

export function parseControlId(customId: string): { name: ControlName; values: unknown[] } | undefined {
  const [first = '', ...parts] = customId.split(':');
  if (!Object.hasOwn(CONTROLS, first)) return undefined;
  const name = first as ControlName;
  const parsed = CONTROLS[name].safeParse(parts);
  return parsed.success ? { name, values: parsed.data } : undefined;
}
