import { MessageFlags } from 'discord.js';
import { z } from 'zod';
import { rows } from './component-rules.js';
import { characters, distinct, id, sum, text } from './text-rules.js';

const link = text(1, 2048).regex(/^https?:\/\/\S+$/, 'Not a well formed URL');
const pictureUrl = text(1, 2048).regex(/^(https?|attachment):\/\/\S+$/, 'Not a well formed URL');
const picture = z.object({ url: pictureUrl, description: text(0, 4096).nullish() });

const embed = z.object({
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url: link.nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  author: z.object({ name: text(1, 256), url: link.nullish(), icon_url: pictureUrl.nullish() }).nullish(),
  footer: z.object({ text: text(1, 2048), icon_url: pictureUrl.nullish() }).nullish(),
  image: picture.nullish(),
  thumbnail: picture.nullish(),
  fields: z
    .array(z.object({ name: text(1, 256), value: text(1, 1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});
export type Embed = z.infer<typeof embed>;

export function embedTexts({ author, title, description, fields, footer }: Embed): string[] {
  const inFields = fields?.flatMap(({ name, value }) => [name, value]) ?? [];
  return [author?.name, title, description, ...inFields, footer?.text].flatMap((part) => part || []);
}

const embeds = z
  .array(embed.refine((each) => each.image ?? each.thumbnail ?? embedTexts(each).length, 'An embed cannot be empty'))
  .max(10)
  .refine((all) => sum(all.flatMap(embedTexts), characters) <= 6000, 'Embed size exceeds maximum size of 6000');

const ids = z.array(id).max(100).refine(distinct, 'Ids must differ').nullish();
const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: ids,
    roles: ids,
  })
  .refine(
    (value) => !(['users', 'roles'] as const).some((kind) => value.parse?.includes(kind) && value[kind]?.length),
    'A kind of mention cannot be both parsed and listed',
  );
export type AllowedMentions = z.infer<typeof allowedMentions>;

const attachment = z.object({
  id: z.union([id, z.int().transform(String)]),
  filename: text(1, 1024).nullish(),
  description: text(0, 1024).nullish(),
});

const SETTABLE_FLAGS = MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;

const uncompiledBody = z.object({
  content: text(0, 2000).nullish(),
  embeds: embeds.nullish(),
  components: rows.nullish(),
  attachments: z.array(attachment).max(10).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, 'Unsupported flag (the stand-in has no Components V2)')
    .nullish(),
});
export const messageBody = z.compile(uncompiledBody);
export type MessageBody = z.infer<typeof messageBody>;

export const deferralBody = z.object({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() });
