import { snowflake } from './ids.js';
import type { Attachment } from './message.js';
import type { Embed, MessageBody } from './message-rules.js';
import { Refusal } from './refusal.js';
import type { Upload } from './request-body.js';

export const FILE_SIZE_LIMIT = 10 * 1024 * 1024;
const FILES_PER_MESSAGE = 10;
const SCHEME = 'attachment://';

/** The bytes of attachments. The oldest go when there are too many, as Discord's links expire. */
export class Files {
  private readonly kept = new Map<string, Upload>();
  private bytes = 0;

  constructor(
    private readonly origin: string,
    private readonly maxBytes: number,
  ) {}

  get(id: string): Upload | undefined {
    return this.kept.get(id);
  }

  /** What a message would hold after a request: with a list only the listed old files survive, and uploads add. */
  plan(old: Attachment[], listed: MessageBody['attachments'], uploads: Upload[]): Attachment[] {
    const known = new Set([...old.map(({ id }) => id), ...uploads.map(({ slot }) => slot)]);
    const unknown = listed?.find(({ id }) => !known.has(id));
    if (unknown) throw new Refusal('invalidForm', `attachments: no file has the id ${unknown.id}`);
    if (uploads.some(({ data }) => data.length > FILE_SIZE_LIMIT)) throw new Refusal('tooLarge');
    const survivors = listed === undefined ? old : old.filter(({ id }) => listed?.some((each) => each.id === id));
    if (survivors.length + uploads.length > FILES_PER_MESSAGE) {
      throw new Refusal('invalidForm', `attachments: a message holds at most ${FILES_PER_MESSAGE} files`);
    }
    const added = uploads.map(({ slot, name, contentType, data }): Attachment => {
      const details = listed?.find((each) => each.id === slot);
      const id = snowflake();
      const filename = details?.filename ?? name;
      const url = `${this.origin}/attachments/${id}/${encodeURIComponent(filename)}`;
      const description = details?.description ?? undefined;
      return { id, filename, description, content_type: contentType, size: data.length, url, proxy_url: url };
    });
    return [...survivors, ...added];
  }

  /** Carries out a plan, whose last entries are the uploads. */
  replace(old: Attachment[], planned: Attachment[], uploads: Upload[]): void {
    for (const attachment of old) if (!planned.includes(attachment)) this.drop(attachment.id);
    for (const [index, upload] of uploads.entries()) {
      this.kept.set(planned[planned.length - uploads.length + index]!.id, upload);
      this.bytes += upload.data.length;
    }
    if (this.bytes <= this.maxBytes) return;
    for (const id of this.kept.keys()) {
      if (this.bytes <= this.maxBytes * 0.9) break;
      this.drop(id);
    }
  }

  private drop(id: string): void {
    this.bytes -= this.kept.get(id)?.data.length ?? 0;
    this.kept.delete(id);
  }
}

/** Points `attachment://` pictures at their files. Discord would silently show nothing for a missing one. */
export function linkPictures(embed: Embed, attachments: Attachment[]): Embed {
  const link = (url: string): string => {
    if (!url.startsWith(SCHEME)) return url;
    const file = attachments.findLast(({ filename }) => SCHEME + filename === url);
    if (!file) throw new Refusal('invalidForm', `embeds: ${url} is not attached`);
    return file.url;
  };
  const { image, thumbnail, author, footer } = embed;
  return {
    ...embed,
    ...(image && { image: { ...image, url: link(image.url) } }),
    ...(thumbnail && { thumbnail: { ...thumbnail, url: link(thumbnail.url) } }),
    ...(author?.icon_url && { author: { ...author, icon_url: link(author.icon_url) } }),
    ...(footer?.icon_url && { footer: { ...footer, icon_url: link(footer.icon_url) } }),
  };
}
