import { randomUUID } from 'node:crypto';
import type { RequestData } from 'discord.js';
import type { Payload } from './payload.js';

/**
 * A request's body with its files, as one buffer. Given `files`, discord.js streams a `FormData`, which costs a third
 * as much CPU as drawing the picture did. File names are the bot's own, and need no escaping.
 */
export function withFiles(body: object, files: Payload['files'] = []): RequestData {
  if (files.length === 0) return { body };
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
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
    body: Buffer.concat([
      ...part('name="payload_json"', 'application/json', JSON.stringify(body)),
      ...uploads,
      Buffer.from(`--${boundary}--\r\n`),
    ]),
  };
}
