import {
  type APIAllowedMentions,
  type APIEmbed,
  embedLength,
  MessageFlags,
  type RawFile,
  type RESTPostAPIChannelMessageJSONBody,
} from 'discord.js';
import type { Translator } from '../../i18n/translator.js';
import { altText } from '../../views/pictures/alt-text.js';
import type { Scene } from '../../views/pictures/scene.js';
import { clip } from '../../views/text.js';
import type { Card, Render } from '../../views/view.js';

/** A message in the API's own form, which every route takes. It names every part, so an edit leaves nothing behind. */
export interface Payload {
  body: RESTPostAPIChannelMessageJSONBody;
  files: RawFile[];
  /** The embed as it must read if its picture cannot be sent. */
  embedWithoutPicture?: () => APIEmbed;
}

export type Paint = (scene: Scene) => Promise<Buffer | undefined>;

const LIMITS = {
  content: 2000,
  title: 256,
  description: 4096,
  fields: 25,
  value: 1024,
  footer: 2048,
  embed: 6000,
  pings: 100,
};

export async function toPayload(t: Translator, render: Render, paint: Paint): Promise<Payload> {
  const view = render(t);
  const { card, file } = view;
  const uploads: (RawFile & { description?: string })[] = file ? [file] : [];
  const picture = card?.scene && (await paint(card.scene));
  const embedWithoutPicture =
    card && ((): APIEmbed => toEmbed({ ...card, description: card.withoutScene?.() ?? card.description }));
  const embed = picture ? toEmbed(card) : embedWithoutPicture?.();
  if (embed && card?.scene && picture) {
    const name = `${card.scene.kind}.png`;
    const description = altText(card.scene);
    uploads.push({ name, data: picture, contentType: 'image/png', description });
    // An embed does not take its picture's alt text from the attachment.
    const image = { url: `attachment://${name}`, description };
    embed.image = image;
  }
  const body = {
    content: clip(view.content ?? '', LIMITS.content),
    embeds: embed ? [embed] : [],
    components: view.rows ?? [],
    attachments: uploads.map(({ name, description }, id) => ({ id: String(id), filename: name, description })),
    allowed_mentions: pinging([view.ping ?? []].flat()),
  };
  return { body, files: uploads, embedWithoutPicture };
}

/** Mentions of anyone else notify nobody. */
function pinging(userIds: string[]): APIAllowedMentions {
  return userIds.length > 0 ? { users: [...new Set(userIds)].slice(0, LIMITS.pings) } : { parse: [] };
}

export function privately({ body, files }: Payload): Payload {
  return { body: { flags: MessageFlags.Ephemeral, ...body }, files };
}

/** Views are written to fit. This is the net under them, for a pack of unusually long names. */
function toEmbed({ title, description, colour, fields = [], footer }: Card): APIEmbed {
  const fitted = fields
    .slice(0, LIMITS.fields)
    .map(({ name, value, inline }) => ({ name: clip(name, LIMITS.title), value: clip(value, LIMITS.value), inline }));
  const embed: APIEmbed = {
    title: clip(title, LIMITS.title),
    description: description ? clip(description, LIMITS.description) : undefined,
    color: colour,
    fields: fitted,
    footer: footer ? { text: clip(footer, LIMITS.footer) } : undefined,
  };
  while (fitted.length > 0 && embedLength(embed) > LIMITS.embed) {
    const longest = fitted.reduce((one, other) => (other.value.length > one.value.length ? other : one));
    if (longest.value.length < 40) fitted.pop();
    else longest.value = clip(longest.value, Math.floor(longest.value.length * 0.8));
  }
  return embed;
}
