import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { Backend } from './backend.js';
import type { Handler } from './call.js';
import type { BotRequest, Faults, RequestFault } from './faults.js';
import { Refusal } from './refusal.js';
import { readSent } from './request-body.js';
import { routes } from './routes.js';

export interface RequestRecord extends BotRequest {
  status: number;
  /** Discord's error code, or a gateway close code. */
  code?: number;
  /** Why it was refused. An injected fault is not a refusal. */
  refusal?: string;
}

interface Route {
  method: string;
  template: string;
  pattern: RegExp;
  handler: Handler;
}

interface Reply extends Pick<RequestRecord, 'status' | 'code' | 'refusal'> {
  json?: object;
  headers?: OutgoingHttpHeaders;
}

const REQUESTS_A_SECOND = 50;
const USES_INTERACTION_TOKEN = /^\/(interactions|webhooks)\//;

/** Discord's HTTP API: finds the route, checks the token and the rate, applies faults, and reports each request. */
export class Rest {
  private readonly routes: Route[];
  private window = { endsAt: 0, requests: 0 };

  constructor(
    private readonly backend: Backend,
    private readonly faults: Faults,
    private readonly steadyClock: () => number,
    private readonly report: (record: RequestRecord) => void,
  ) {
    this.routes = Object.entries(routes(backend)).map(([key, handler]) => {
      const [method = '', template = ''] = key.split(' ');
      return { method, template, handler, pattern: new RegExp(`^/api/v10${template.replace(/{\w+}/g, '([^/]+)')}$`) };
    });
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { network } = this.backend;
    if (network.isSilent()) {
      await network.passable();
      // A request that the bot gave up on meanwhile never arrives.
      if (request.socket.destroyed) return;
    }
    const [path = '', query = ''] = (request.url ?? '').replaceAll('%40', '@').split('?');
    const route = this.routes.find(({ method, pattern }) => method === request.method && pattern.test(path));
    const seen: BotRequest = { method: request.method ?? '', route: route?.template ?? path, body: undefined };
    let reply: Reply;
    try {
      const sent = await readSent(request);
      seen.body = sent.body;
      if (!route) throw new Refusal('unknownRoute');
      const [, first = '', second = '', third = ''] = route.pattern.exec(path) ?? [];
      const run = (): object | void => route.handler({ query, params: [first, second, third], ...sent });
      reply = this.admit(request, route) ?? this.attempt(seen, run);
    } catch (error) {
      // A bot that died half-way through sending has asked for nothing.
      if (!request.complete) return;
      reply = refused(error);
    }
    const { json, headers, ...outcome } = reply;
    response.writeHead(reply.status, json && { 'content-type': 'application/json', ...headers });
    response.end(json && JSON.stringify(json));
    this.report(Object.assign(seen, outcome));
  }

  private admit({ headers }: IncomingMessage, { template }: Route): Reply | undefined {
    if (USES_INTERACTION_TOKEN.test(template)) return undefined;
    if (!this.backend.logins.accepts(/^Bot (.+)/.exec(headers.authorization ?? '')?.[1])) {
      throw new Refusal('unauthorised');
    }
    const now = Math.floor(this.steadyClock());
    if (now >= this.window.endsAt) this.window = { endsAt: now + 1000, requests: 0 };
    if (++this.window.requests <= REQUESTS_A_SECOND) return undefined;
    return { ...rateLimited(this.window.endsAt - now, true), refusal: 'Over the global rate limit' };
  }

  private attempt(request: BotRequest, run: () => object | void): Reply {
    const fault = this.faults.take(request);
    if (fault && fault.when !== 'after') return injected(fault);
    const json = run();
    if (fault) return injected(fault);
    return json ? { status: 200, json } : { status: 204 };
  }
}

function refused(error: unknown): Reply {
  if (!(error instanceof Refusal)) return { status: 500, refusal: `The stand-in failed: ${String(error)}` };
  const { status, code, message, detail, retryAfterMs } = error;
  if (retryAfterMs !== undefined) {
    const limited = rateLimited(retryAfterMs, false);
    return { ...limited, code, json: { ...limited.json, code, message }, refusal: message };
  }
  return { status, code, json: error, refusal: detail ? `${message}: ${detail}` : message };
}

function injected({ status, retryAfterMs = 50 }: RequestFault): Reply {
  return status === 429 ? rateLimited(retryAfterMs, false) : { status, json: { code: 0, message: 'Server error' } };
}

function rateLimited(waitMs: number, global: boolean): Reply {
  const seconds = waitMs / 1000;
  return {
    status: 429,
    json: { message: 'You are being rate limited.', retry_after: seconds, global },
    headers: {
      'retry-after': String(seconds),
      'x-ratelimit-scope': global ? 'global' : 'user',
      ...(global && { 'x-ratelimit-global': 'true' }),
    },
  };
}
