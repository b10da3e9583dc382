import { ButtonStyle, ComponentType } from 'discord.js';
import { z } from 'zod';
import { distinct, id, text } from './text-rules.js';

const customId = text(1, 100);
const ONE_EMOJI = new RegExp('^(?:\\p{RGI_Emoji}|\\p{Emoji_Presentation}\\uFE0F|\\p{Extended_Pictographic})$', 'v');
const emoji = z
  .object({ id: id.nullish(), name: z.string().nullish() })
  .refine((value) => value.id || ONE_EMOJI.test(value.name ?? ''), 'Invalid emoji');

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: text(1, 80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: text(1, 512)
      .regex(/^(https?|discord):\/\//, 'Must be a URL')
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine((value) => value.label ?? value.emoji, 'A button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'A link button has a url and no custom_id; any other has a custom_id and no url',
  );

const menu = z
  .object({
    custom_id: customId,
    placeholder: text(0, 150).optional(),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    disabled: z.boolean().optional(),
  })
  .refine((value) => value.min_values <= value.max_values, 'min_values cannot exceed max_values');

const option = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const stringSelect = menu
  .safeExtend({ type: z.literal(ComponentType.StringSelect), options: z.array(option).min(1).max(25) })
  .refine(({ options }) => distinct(options.map(({ value }) => value)), 'Option values must differ')
  .refine((value) => value.max_values <= value.options.length, 'max_values cannot exceed the number of options')
  .refine((value) => value.options.filter((each) => each.default).length <= value.max_values, 'Too many defaults');

const entitySelect = menu
  .safeExtend({
    type: z.literal([ComponentType.UserSelect, ComponentType.ChannelSelect]),
    channel_types: z.array(z.int()).optional(),
    default_values: z.array(z.object({ id, type: z.enum(['user', 'channel']) })).optional(),
  })
  .refine((value) => (value.default_values?.length ?? 0) <= value.max_values, 'Too many defaults');

const row = z
  .object({
    type: z.literal(ComponentType.ActionRow),
    components: z
      .array(z.discriminatedUnion('type', [button, stringSelect, entitySelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'A select menu needs a row to itself',
  );

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => distinct(all.flatMap(({ components }) => components.flatMap(({ custom_id }) => custom_id ?? []))),
    'Component custom id cannot be duplicated',
  );

const textInput = z.object({
  type: z.literal(ComponentType.TextInput),
  custom_id: customId,
  style: z.literal([1, 2]),
  min_length: z.int().min(0).max(4000).optional(),
  max_length: z.int().min(1).max(4000).optional(),
  required: z.boolean().default(true),
  value: text(0, 4000).optional(),
  placeholder: text(0, 100).optional(),
});

const labelledInput = z.object({
  type: z.literal(ComponentType.Label, 'Wrap each text input in a Label'),
  label: text(1, 45),
  description: text(0, 100).optional(),
  component: textInput,
});

export const modal = z
  .object({ custom_id: customId, title: text(1, 45), components: z.array(labelledInput).min(1).max(5) })
  .refine(
    ({ components }) => distinct(components.map(({ component }) => component.custom_id)),
    'Component custom id cannot be duplicated',
  );

export type Button = z.infer<typeof button>;
export type Menu = z.infer<typeof stringSelect> | z.infer<typeof entitySelect>;
export type Row = z.infer<typeof row>;
export type Modal = z.infer<typeof modal>;
