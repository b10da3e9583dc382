import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type BaseInteraction, DiscordAPIError, HTTPError, InteractionResponseType } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { sendCallback } from '../../src/discord/replies/callbacks.js';

type Reply = (response: ServerResponse) => void;

const RETRIES = 2;
const reply =
  (status: number, body = '', headers = {}): Reply =>
  (response) =>
    response.writeHead(status, headers).end(body);
const accept = reply(200, '{"resource":"é"}');
const hangUp: Reply = (response) => response.destroy();
const stall: Reply = () => {};
const stallInBody: Reply = (response) => response.writeHead(200).write('{');
const limit = reply(429, '{}', { 'Retry-After': '0.01' });

/** Sends one callback to a server that gives these replies in turn, which the stand-in is too well-behaved to give. */
async function sendTo(replies: Reply[], timeout = 15_000) {
  let requests = 0;
  const server = createServer((request, response) =>
    request.resume().on('end', () => (replies[requests++] ?? accept)(response)),
  ).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const api = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const client = { rest: { options: { api, version: '10', retries: RETRIES, timeout } } };
  const outcome = await sendCallback({ client, id: '1', token: 'secret' } as BaseInteraction, {
    type: InteractionResponseType.ChannelMessageWithSource,
    withResponse: true,
  }).catch((error: unknown) => error);
  return { outcome, requests };
}

test('a dropped connection and a 5xx are tried again, and a 429 uses up no retry', async () => {
  const sent = await sendTo([limit, hangUp, limit, reply(502), limit]);
  expect(sent).toEqual({ outcome: { resource: 'é' }, requests: 6 });
});

test('an answer that stalls, before its headers or after, is tried again', async () => {
  expect(await sendTo([stall, stallInBody], 500)).toEqual({ outcome: { resource: 'é' }, requests: 3 });
});

test('both kinds of failure share the retries, and the last one is thrown', async () => {
  expect(await sendTo([hangUp, hangUp, reply(503)])).toMatchObject({ outcome: { status: 503 }, requests: 3 });
  expect(await sendTo([reply(503), reply(503), hangUp])).toMatchObject({
    outcome: { code: 'UND_ERR_SOCKET' },
    requests: 3,
  });
});

test.each([
  ['Discord', '{"code":10062,"message":"Unknown interaction"}', DiscordAPIError, { status: 404, code: 10062 }],
  ['a proxy', '<html>Not found</html>', HTTPError, { status: 404 }],
])('a refusal by %s is final, and its message has no token', async (_, body, type, fields) => {
  const { outcome, requests } = await sendTo([reply(404, body)]);
  expect(outcome).toBeInstanceOf(type);
  expect(outcome).toMatchObject(fields);
  expect((outcome as Error).stack).not.toContain('secret');
  expect(requests).toBe(1);
});
