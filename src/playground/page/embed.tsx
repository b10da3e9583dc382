import type { VNode } from 'preact';
import type { Attachment } from '../stand-in/message.js';
import type { Embed } from '../stand-in/message-rules.js';
import { Picture } from './attachments.js';
import { Link } from './link.js';
import { Markdown } from './markdown.js';
import { Timestamp } from './timestamp.js';

type Field = NonNullable<Embed['fields']>[number];

export function picturesOf({ image, thumbnail, author, footer }: Embed): (string | null | undefined)[] {
  return [image?.url, thumbnail?.url, author?.icon_url, footer?.icon_url];
}

function inRows(fields: Field[], perRow: number): Field[][] {
  const rows: Field[][] = [];
  for (const field of fields) {
    const row = rows.at(-1);
    if (field.inline && row?.[0]?.inline && row.length < perRow) row.push(field);
    else rows.push([field]);
  }
  return rows;
}

/** Only attached pictures are shown, since the page loads nothing from the internet. Their alt text is the embed's. */
export function EmbedView({ embed, attachments }: { embed: Embed; attachments: Attachment[] }): VNode {
  const { author, title, url, description, fields, footer, timestamp, color } = embed;
  const [image, thumbnail, authorIcon, footerIcon] = picturesOf(embed).map((source) =>
    attachments.find((each) => each.url === source),
  );
  const heading = title && <Markdown class="embed-title" text={title} asTitle />;
  return (
    <div class="embed" style={{ borderLeftColor: color ? `#${color.toString(16).padStart(6, '0')}` : '' }}>
      <div class="embed-top">
        <div class="embed-text">
          {author && (
            <p class="embed-author">
              <Picture class="icon" attachment={authorIcon} />
              {author.name}
            </p>
          )}
          {heading && url ? <Link url={url}>{heading}</Link> : heading}
          {description && <Markdown text={description} />}
          {inRows(fields ?? [], thumbnail ? 2 : 3).map((row, rowIndex) => (
            <div key={rowIndex} class="fields">
              {row.map(({ name, value }, index) => (
                <div key={index}>
                  <Markdown class="field-name" text={name} asTitle />
                  <Markdown text={value} />
                </div>
              ))}
            </div>
          ))}
        </div>
        <Picture class="thumbnail" attachment={thumbnail} alt={embed.thumbnail?.description} />
      </div>
      <Picture class="picture" attachment={image} alt={embed.image?.description} />
      {(footer ?? timestamp) && (
        <p class="embed-footer">
          <Picture class="icon" attachment={footerIcon} />
          {footer?.text}
          {footer && timestamp && ' • '}
          {timestamp && <Timestamp ms={Date.parse(timestamp)} format="f" />}
        </p>
      )}
    </div>
  );
}
