import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { z } from 'zod';
import { characters, distinct, sum, text } from './text-rules.js';

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}]{1,32}$/u, 'Must be 1 to 32 letters, digits, dashes or underscores')
  .refine((value) => value === value.toLowerCase(), 'Must be in lower case');
const description = text(1, 100);

export const choices = z.array(z.object({ name: text(1, 100), value: z.union([text(0, 100), z.number()]) })).max(25);
export type Choice = z.infer<typeof choices>[number];

export interface CommandOption {
  type: OptionType;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  options?: CommandOption[];
  channel_types?: number[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
}

export function isBranch({ type }: CommandOption): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

export function suitsType(type: OptionType, value: unknown): boolean {
  if (type === OptionType.Integer) return Number.isSafeInteger(value);
  if (type === OptionType.Number) return Number.isFinite(value);
  return type === OptionType.String && typeof value === 'string';
}

function nestsProperly({ type, options = [] }: CommandOption): boolean {
  if (type === OptionType.SubcommandGroup) return options.every((child) => child.type === OptionType.Subcommand);
  return type === OptionType.Subcommand ? !options.some(isBranch) : options.length === 0;
}

// Discord leaves false flags and empty lists out of what it stores.
const flag = z
  .boolean()
  .transform((value) => value || undefined)
  .optional();
const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);
const namesDiffer = (all: { name: string }[]): boolean => distinct(all.map((each) => each.name));

const option: z.ZodType<CommandOption> = z
  .object({
    type: z.enum(OptionType),
    name,
    description,
    required: flag,
    autocomplete: flag,
    choices: choices.transform(unlessEmpty).optional(),
    options: z.lazy(() => options).optional(),
    channel_types: z.array(z.int()).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .refine((each) => !(each.autocomplete && each.choices), 'Autocomplete cannot be combined with choices')
  .refine((each) => (each.choices ?? []).every(({ value }) => suitsType(each.type, value)), 'Wrong type of choice')
  .refine(nestsProperly, 'The deepest nesting is command, group, subcommand');

const options = z
  .array(option)
  .max(25)
  .refine(namesDiffer, 'Option names must differ')
  .refine((all) => all.every(isBranch) || !all.some(isBranch), 'Subcommands cannot stand beside other options')
  .refine(
    (all) => all.every((each, index) => !each.required || index === 0 || all[index - 1]?.required),
    'Required options must be placed before non-required options',
  )
  .transform(unlessEmpty);

function size(part: Pick<CommandOption, 'name' | 'description' | 'options' | 'choices'>): number {
  const inChoices = sum(part.choices, (choice) => characters(choice.name + choice.value));
  return characters(part.name + part.description) + inChoices + sum(part.options, size);
}

const command = z
  .object({
    type: z.literal(1).default(1),
    name,
    description,
    options: options.optional(),
    default_member_permissions: z.string().regex(/^\d+$/).nullable().default(null),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullable()
      .default(null),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .default([0]),
    nsfw: z.boolean().default(false),
  })
  .refine((each) => size(each) <= 8000, 'Command exceeds maximum size (8000)');

export const commandList = z.array(command).max(100).refine(namesDiffer, 'Command names must differ');
export type CommandDefinition = z.infer<typeof command>;
