import { z } from 'zod';
import { VIAS } from '../../views/controls.js';
import type { Answer } from './answer.js';
import type { Guard } from './guards.js';
import type { ControlRequest } from './request.js';

/** Reads one part of an id. */
type Argument<T = unknown> = z.ZodType<T, string>;
type Values<A extends Argument[]> = { [I in keyof A]: z.output<A[I]> };

/** A button or menu. Posted ones outlive releases, so a control's name and `args` never change. */
export interface Control<A extends Argument[] = Argument[]> {
  args: A;
  /** None for a click in a game under way, which may finish anywhere. The service knows whose game it is. */
  guards: readonly Guard<Values<A>>[];
  run(request: ControlRequest, ...values: Values<A>): Promise<Answer> | Answer;
}

/** For a file to add its controls to the `Controls` that views may post. */
export type Declared<C extends Record<string, Pick<Control, 'args'>>> = { [N in keyof C]: Values<C[N]['args']> };

/** Types a control's guards and handler from its `args`. */
export function control<const A extends Argument[]>(declaration: Control<A>): Control<A> {
  return declaration;
}

const number = z
  .string()
  .regex(/^\d{1,7}$/)
  .transform(Number);

export const arg = {
  /** Of a game, a run or a user. */
  id: z.string().regex(/^[0-9a-z]{1,20}$/),
  number,
  between: (least: number, most: number): Argument<number> => number.pipe(z.number().min(least).max(most)),
  flag: z.enum(['true', 'false']).transform((text) => text === 'true'),
  oneOf: <const T extends string>(values: readonly T[]): Argument<T> => z.literal(values),
  matching: (pattern: RegExp): Argument<string> => z.string().regex(pattern),
  date: z.iso.date(),
  via: z.enum(VIAS),
};

export interface Click {
  name: string;
  control: Control;
  values: unknown[];
}

/** Gathers the commands' controls, and returns what finds the one that an id names. */
export function controlFinder(
  commands: readonly { controls?: Record<string, Pick<Control, 'args'>> }[],
): (customId: string) => Click | undefined {
  const controls = new Map<string, Control>();
  for (const [name, control] of commands.flatMap((command) => Object.entries(command.controls ?? {}))) {
    if (controls.has(name)) throw new Error(`Two commands declare the control "${name}".`);
    // Its own `args` will produce the values that its guards and handler take.
    controls.set(name, control as Control);
  }
  return (customId) => {
    const [name = '', ...parts] = customId.split(':');
    const control = controls.get(name);
    if (control?.args.length !== parts.length) return undefined;
    const parsed = control.args.map((argument, index) => argument.safeParse(parts[index]));
    return parsed.every(({ success }) => success)
      ? { name, control, values: parsed.map(({ data }) => data) }
      : undefined;
  };
}
