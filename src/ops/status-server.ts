import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { LRUCache } from 'lru-cache';
import { collectDefaultMetrics, type Registry } from 'prom-client';
import { codeOf } from '../store/errors.js';

const PUBLIC_CHECK_EVERY_MS = 1000;

export interface StatusPorts {
  /** For `/metrics` and `/healthz`, on `host`. */
  port?: number;
  host?: string;
  /** Where a platform waits for `/healthz`. */
  healthPort?: number;
}

export interface StatusServer {
  port: number | undefined;
  close(): void;
}

type Results = Record<string, boolean>;
type Route = (response: ServerResponse) => Promise<void>;

/** Listens on whichever of the ports are set. `/healthz` is 200 only while every check passes. */
export async function startStatusServer(
  { port, host, healthPort }: StatusPorts,
  registry: Registry,
  checks: () => Promise<Results>,
): Promise<StatusServer> {
  const servers: StatusServer[] = [];
  const close = (): void => servers.forEach((server) => server.close());
  try {
    if (port !== undefined) servers.push(await startMetricsServer({ port, host }, registry, checks));
    if (healthPort !== undefined) servers.push(await startHealthServer(healthPort, checks));
  } catch (error) {
    close();
    throw error;
  }
  return { port: port === undefined ? undefined : servers[0]?.port, close };
}

function startMetricsServer(
  { port, host }: { port: number; host?: string },
  registry: Registry,
  checks: () => Promise<Results>,
): Promise<StatusServer> {
  collectDefaultMetrics({ register: registry });
  const metrics: Route = async (response) => {
    const text = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType }).end(text);
  };
  return serve({ port, host }, { '/healthz': health(checks), '/metrics': metrics }).catch((error: unknown) => {
    throw new Error(
      `Metrics cannot be served on ${host} port ${port} (${codeOf(error)}). Change METRICS_PORT or METRICS_HOST.`,
    );
  });
}

/** Serves `/healthz` alone, on every address. Anyone may ask, and a check writes to the database, so they share one. */
export function startHealthServer(port: number, checks: () => Promise<Results>): Promise<StatusServer> {
  const recent = new LRUCache<'all', Results>({ max: 1, ttl: PUBLIC_CHECK_EVERY_MS, fetchMethod: checks });
  return serve({ port }, { '/healthz': health(() => recent.forceFetch('all')) }).catch((error: unknown) => {
    throw new Error(`The health check cannot be served on port ${port} (${codeOf(error)}). Change or unset PORT.`);
  });
}

function health(checks: () => Promise<Results>): Route {
  return async (response) => {
    const results = await checks();
    const status = Object.values(results).every(Boolean) ? 200 : 503;
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(results));
  };
}

async function serve(
  address: { port: number; host?: string },
  routes: Record<`/${string}`, Route>,
): Promise<StatusServer> {
  const byPath = new Map(Object.entries(routes));
  const server = createServer((request, response) => {
    const route = byPath.get(request.url?.split('?')[0] ?? '');
    if (route) route(response).catch(() => response.writeHead(500).end());
    else response.writeHead(404).end(`Try ${[...byPath.keys()].join(' or ')}.\n`);
  });
  await once(server.listen(address), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
