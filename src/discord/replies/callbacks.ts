import { STATUS_CODES } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type BaseInteraction,
  DefaultUserAgent,
  DiscordAPIError,
  HTTPError,
  type InteractionResponseType,
  Routes,
} from 'discord.js';
import { type Dispatcher, getGlobalDispatcher, util } from 'undici';
import { encodeBody } from './multipart.js';
import type { Payload } from './payload.js';

export interface Callback {
  type: InteractionResponseType;
  data?: object;
  files?: Payload['files'];
  /** Asks Discord for the message that it made. */
  withResponse?: boolean;
}

interface Response {
  status: number;
  text: string;
  /** In seconds, after a 429. */
  retryAfter: number;
}

/**
 * Sends an interaction's first answer, with the errors, retries and patience of discord.js's `REST`. That class's queues
 * and streams were a seventh of the bot's CPU, and a callback has no rate limit to queue for.
 */
export async function sendCallback(
  { client, id, token }: BaseInteraction,
  { type, data, files, withResponse }: Callback,
): Promise<unknown> {
  const { api, version, retries, timeout } = client.rest.options;
  const url = new URL(
    `${api}/v${version}${Routes.interactionCallback(id, token)}${withResponse ? '?with_response=true' : ''}`,
  );
  const { contentType, body } = encodeBody({ type, data }, files);
  const request: Dispatcher.DispatchOptions = {
    origin: url.origin,
    path: url.pathname + url.search,
    method: 'POST',
    headers: { 'content-type': contentType, 'user-agent': DefaultUserAgent },
    body,
    headersTimeout: timeout,
    bodyTimeout: timeout,
  };
  for (let failures = 0; ; ) {
    const response = await dispatch(request).catch((error: unknown) => {
      if (failures++ === retries) throw error;
    });
    if (!response) continue;
    const { status, text, retryAfter } = response;
    if (status < 300) return withResponse ? JSON.parse(text) : undefined;
    if (status === 429) await sleep(retryAfter * 1000);
    // A proxy's refusal is a page, where Discord's is JSON.
    else if (status < 500 && text.startsWith('{')) {
      const refusal = JSON.parse(text);
      throw new DiscordAPIError(refusal, refusal.code, status, 'POST', url.href, {});
    } else if (status < 500 || failures++ === retries)
      throw new HTTPError(status, STATUS_CODES[status] ?? '', 'POST', url.href, {});
  }
}

function dispatch(request: Dispatcher.DispatchOptions): Promise<Response> {
  return new Promise((resolve, reject) => {
    const response = { status: 0, text: '', retryAfter: 1 };
    const chunks: Buffer[] = [];
    getGlobalDispatcher().dispatch(request, {
      onConnect() {},
      onError: reject,
      onHeaders(status, headers) {
        response.status = status;
        if (status === 429) response.retryAfter = Number(util.parseHeaders(headers)['retry-after']) || 1;
        return true;
      },
      onData: (chunk) => chunks.push(Buffer.from(chunk)) > 0,
      onComplete() {
        response.text = Buffer.concat(chunks).toString();
        resolve(response);
      },
    });
  });
}
