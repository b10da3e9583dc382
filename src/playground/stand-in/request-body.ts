import type { IncomingMessage } from 'node:http';
import { extname } from 'node:path';
import { Refusal } from './refusal.js';

export interface Upload {
  /** The n of `files[n]`, which the body's `attachments` refer to. */
  slot: string;
  name: string;
  contentType: string;
  data: Buffer;
}

export interface Sent {
  body: unknown;
  uploads: Upload[];
}

const REQUEST_SIZE_LIMIT = 25 * 1024 * 1024;
// Discord goes by a file's name, whatever type the sender claims.
const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.json': 'application/json; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
};

/** Reads to the end even past the limit, so that the sender is listening when it is refused. */
export function readBytes(request: IncomingMessage, limit: number): Promise<Buffer<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
    });
    request.on('end', () => (size > limit ? reject(new Refusal('tooLarge')) : resolve(Buffer.concat(chunks))));
    request.on('error', reject);
  });
}

export async function readSent(request: IncomingMessage): Promise<Sent> {
  const bytes = await readBytes(request, REQUEST_SIZE_LIMIT);
  const type = request.headers['content-type'] ?? '';
  try {
    if (type.startsWith('multipart/form-data')) return await readMultipart(bytes, type);
    return { body: bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined, uploads: [] };
  } catch {
    throw new Refusal('invalidJson');
  }
}

async function readMultipart(bytes: Buffer<ArrayBuffer>, type: string): Promise<Sent> {
  const sent: Sent = { body: {}, uploads: [] };
  for (const [field, value] of await new Response(bytes, { headers: { 'content-type': type } }).formData()) {
    if (typeof value !== 'string') {
      const data = Buffer.from(await value.arrayBuffer());
      const contentType = CONTENT_TYPES[extname(value.name).toLowerCase()] ?? 'application/octet-stream';
      sent.uploads.push({ slot: field.replace(/\D/g, ''), name: value.name, contentType, data });
    } else if (field === 'payload_json') {
      sent.body = JSON.parse(value);
    }
  }
  return sent;
}
