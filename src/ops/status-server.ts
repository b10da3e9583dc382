import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { collectDefaultMetrics, type Registry } from 'prom-client';
import { codeOf } from '../store/errors.js';

export interface StatusServer {
  port: number;
  close(): void;
}

/** Serves `/healthz`, which is 200 only while every check passes, and `/metrics`. */
export async function startStatusServer(
  { port, host }: { port: number; host: string },
  registry: Registry,
  checks: () => Promise<Record<string, boolean>>,
): Promise<StatusServer> {
  collectDefaultMetrics({ register: registry });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url?.split('?')[0];
    if (path === '/metrics') {
      const text = await registry.metrics();
      response.writeHead(200, { 'content-type': registry.contentType }).end(text);
    } else if (path === '/healthz') {
      const results = await checks();
      const status = Object.values(results).every(Boolean) ? 200 : 503;
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(results));
    } else {
      response.writeHead(404).end('Try /healthz or /metrics.\n');
    }
  }

  const server = createServer((request, response) => {
    answer(request, response).catch(() => response.writeHead(500).end());
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new Error(
      `Metrics cannot be served on ${host} port ${port} (${codeOf(error)}). Change METRICS_PORT or METRICS_HOST.`,
    );
  });
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
