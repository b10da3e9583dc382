import { ApplicationCommandType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { z } from 'zod';
import { type Localized, localizations, longestTexts, withoutEchoes } from './localizations.js';
import { characters, distinct, sum, text } from './text-rules.js';

const { ChatInput, PrimaryEntryPoint, User } = ApplicationCommandType;
const MOST_SLASH_COMMANDS = 100;
const MOST_USER_COMMANDS = 15;

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}]{1,32}$/u, 'Must be 1 to 32 letters, digits, dashes or underscores')
  .refine((value) => value === value.toLowerCase(), 'Must be in lower case');
const description = text(1, 100);

const texts = {
  name,
  name_localizations: localizations(name),
  description,
  description_localizations: localizations(description),
};

const choice = z.object({
  name: text(1, 100),
  name_localizations: localizations(text(1, 100)),
  value: z.union([text(0, 100), z.number()]),
});
export const choices = z.array(choice.transform(withoutEchoes)).max(25);
export type Choice = z.infer<typeof choices>[number];

export interface CommandOption extends Localized {
  type: OptionType;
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
    ...texts,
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
  .refine(nestsProperly, 'The deepest nesting is command, group, subcommand')
  .transform(withoutEchoes);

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

function size(part: Localized & Pick<CommandOption, 'options' | 'choices'>): number {
  const inChoices = sum(part.choices, (each) => longestTexts(each) + characters(String(each.value)));
  return longestTexts(part) + inChoices + sum(part.options, size);
}

const access = {
  default_member_permissions: z.string().regex(/^\d+$/).nullable().default(null),
  contexts: z
    .array(z.literal([0, 1, 2]))
    .min(1)
    .nullable()
    .default(null),
  integration_types: z
    .array(z.literal([0, 1]))
    .min(1)
    .optional(),
  nsfw: z.boolean().default(false),
};

const slashCommand = z
  .object({
    type: z.literal([ChatInput, PrimaryEntryPoint]).default(ChatInput),
    ...texts,
    handler: z.literal([1, 2]).optional(),
    options: options.optional(),
    ...access,
  })
  .refine((each) => size(each) <= 8000, 'Command exceeds maximum size (8000)')
  .refine(
    (each) => (each.type === PrimaryEntryPoint) === (each.handler !== undefined),
    'Only an Entry Point has a handler, and it must',
  );

const userCommand = z.object({
  type: z.literal(User),
  name: text(1, 32),
  name_localizations: localizations(text(1, 32)),
  description: z.literal('', 'A user command cannot have a description').default(''),
  description_localizations: z.null('A user command cannot have a description').optional(),
  options: z
    .tuple([], 'A user command cannot have options')
    .transform(() => undefined)
    .optional(),
  ...access,
});

const command = z.discriminatedUnion('type', [slashCommand, userCommand]).transform(withoutEchoes);
export type CommandDefinition = z.infer<typeof command>;

/** Commands of different types may share a name. */
export function keyOf({ type, name }: Pick<CommandDefinition, 'type' | 'name'>): string {
  return `${type} ${name}`;
}

const countOf = (wanted: ApplicationCommandType, all: CommandDefinition[]): number =>
  all.filter(({ type }) => type === wanted).length;

export const commandList = z
  .array(command)
  .refine((all) => countOf(ChatInput, all) <= MOST_SLASH_COMMANDS, `At most ${MOST_SLASH_COMMANDS} slash commands`)
  .refine((all) => countOf(User, all) <= MOST_USER_COMMANDS, `At most ${MOST_USER_COMMANDS} user commands`)
  .refine((all) => distinct(all.map(keyOf)), 'Command names must differ');
