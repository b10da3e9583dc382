import type { APIEmbed } from 'discord.js';
import type { PostingPermission } from '../../model/place.js';
import { clip } from '../../views/text.js';
import type { Payload } from './payload.js';

const CONTENT_LIMIT = 2000;

/** As much of a message as the bot may show: without its picture, or as text in place of its embed. */
export function withinPermissions(payload: Payload, lacking: readonly PostingPermission[]): Payload {
  if (lacking.length === 0) return payload;
  const { body, embedWithoutPicture } = payload;
  const embeds = embedWithoutPicture ? [embedWithoutPicture()] : (body.embeds ?? []);
  // Without the permission to send, the one to embed counts for nothing.
  const shown = lacking.every((name) => name === 'AttachFiles')
    ? { embeds: embeds.map((embed) => ({ ...embed, image: undefined })) }
    : {
        embeds: [],
        content: clip([body.content, ...embeds.flatMap(linesOf)].filter(Boolean).join('\n'), CONTENT_LIMIT),
      };
  return { body: { ...body, ...shown, attachments: [] }, files: [] };
}

function linesOf({ title, description, fields = [], footer }: APIEmbed): (string | undefined)[] {
  const inFields = fields.flatMap(({ name, value }) => [`### ${name}`, value]);
  return [title && `## ${title}`, description, ...inFields, footer && `-# ${footer.text}`];
}
