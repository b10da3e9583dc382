import { randomUUID } from 'node:crypto';
import type { Payload } from './payload.js';

/** One buffer, since streaming a `FormData` costs a third as much as drawing the picture. File names are the bot's own. */
export function encodeBody(body: object, files: Payload['files'] = []): { contentType: string; body: Buffer | string } {
  if (files.length === 0) return { contentType: 'application/json', body: JSON.stringify(body) };
  const boundary = randomUUID();
  const part = (disposition: string, type: string, content: Uint8Array | string): Uint8Array[] => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`),
    typeof content === 'string' ? Buffer.from(content) : content,
    Buffer.from('\r\n'),
  ];
  const uploads = files.flatMap(({ name, data, contentType = 'application/octet-stream' }, id) =>
    part(`name="files[${id}]"; filename="${name}"`, contentType, data instanceof Uint8Array ? data : String(data)),
  );
  return {
    contentType: `multipart/form-data; boundary=${boundary}`,
    body: Buffer.concat([
      ...part('name="payload_json"', 'application/json', JSON.stringify(body)),
      ...uploads,
      Buffer.from(`--${boundary}--\r\n`),
    ]),
  };
}
