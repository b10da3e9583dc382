import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../pack/package-root.js';
import { actRequest } from './act-request.js';
import { isFromOwnPage, SECURITY_HEADERS } from './guard.js';
import type { Outcome, PageEvent } from './protocol.js';
import { closeServer, LOOPBACK, listenOnLoopback } from './stand-in/loopback.js';
import { readBytes } from './stand-in/request-body.js';
import type { StandIn } from './stand-in/stand-in.js';
import { type ClientOptions, LocalClient } from './local-client.js';

export type { Suggestion } from './protocol.js';

export interface PlaygroundOptions extends ClientOptions {
  /** 0 takes any free port. */
  port: number;
}

export interface PlaygroundServer {
  url: string;
  close(): Promise<void>;
}

const PAGE = join(PACKAGE_ROOT, 'dist/bot/page');
const PAGE_FILES = new Map([
  ['/', { name: 'index.html', type: 'text/html; charset=utf-8' }],
  ['/page.js', { name: 'page.js', type: 'text/javascript; charset=utf-8' }],
  ['/page.css', { name: 'page.css', type: 'text/css; charset=utf-8' }],
  ['/icon.svg', { name: 'icon.svg', type: 'image/svg+xml' }],
]);
const ACT_SIZE_LIMIT = 128 * 1024;

/** Serves a chat page on loopback, through which local members use whatever bot is on the stand-in. */
export async function startPlaygroundServer(options: PlaygroundOptions): Promise<PlaygroundServer> {
  const { standIn, port } = options;
  const server = createServer();
  const boundPort = await listenOnLoopback(server, port).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${error.code})`;
    throw new Error(`Port ${port} ${cause}. Set PLAYGROUND_PORT to a free port.`);
  });
  const client = new LocalClient(options);

  const serve = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    response.setHeaders(SECURITY_HEADERS);
    if (!isFromOwnPage(request)) return sendText(response, 403, 'The playground answers only its own page.');
    const [path = ''] = (request.url ?? '').split('?');
    if (request.method === 'POST' && path === '/act') return act(request, response, client);
    if (request.method !== 'GET') return sendText(response, 405, 'Method not allowed.');
    if (path === '/events') return streamEvents(response, client);
    if (path.startsWith('/attachments/')) return sendAttachment(response, standIn, path);
    const file = PAGE_FILES.get(path);
    if (!file) return sendText(response, 404, 'Not found.');
    const bytes = await readFile(join(PAGE, file.name)).catch(() => undefined);
    if (!bytes) return sendText(response, 500, 'The page has not been built. Run: npm run build');
    response.writeHead(200, { 'content-type': file.type }).end(bytes);
  };
  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    serve(request, response).catch((error: Error) => response.destroy(error));
  });
  const close = async (): Promise<void> => {
    await closeServer(server);
    client.close();
  };
  return { url: `http://${LOOPBACK}:${boundPort}`, close };
}

async function act(request: IncomingMessage, response: ServerResponse, client: LocalClient): Promise<void> {
  const parsed = await readBytes(request, ACT_SIZE_LIMIT)
    .then((bytes) => actRequest.parse(JSON.parse(bytes.toString())))
    .catch(() => undefined);
  const outcome: Outcome = parsed ? await client.act(parsed) : { problem: 'That is malformed, or too long to send.' };
  response.writeHead(parsed ? 200 : 400, { 'content-type': 'application/json' }).end(JSON.stringify(outcome));
}

function streamEvents(response: ServerResponse, client: LocalClient): void {
  const send = (event: PageEvent): void => void response.write(`data: ${JSON.stringify(event)}\n\n`);
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 1000\n');
  response.on('close', client.watch(send));
}

function sendAttachment(response: ServerResponse, standIn: StandIn, path: string): void {
  const file = standIn.file(path.split('/')[2] ?? '');
  if (!file) return sendText(response, 404, 'That file is no longer kept.');
  const disposition = file.contentType.startsWith('image/') ? 'inline' : 'attachment';
  response.writeHead(200, { 'content-type': file.contentType, 'content-disposition': disposition }).end(file.data);
}

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(text);
}
