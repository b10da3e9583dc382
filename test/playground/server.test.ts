import { once } from 'node:events';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { startPlaygroundServer } from '../../src/playground/server.js';
import { startDemo } from './demo-bot.js';

async function ask(url, options = {}, body?) {
  const [response] = await once(request(url, options).end(body), 'response');
  return response;
}

/** Opens the event stream, and returns what it starts with and a way to act in the first channel. */
async function connect({ url }) {
  const lines = createInterface((await ask(`${url}/events`)).on('error', () => {})).on('error', () => {});
  const iterator = lines[Symbol.asyncIterator]();
  const next = async () => {
    const { value } = await iterator.next();
    return value.startsWith('data: ') ? JSON.parse(value.slice(6)) : next();
  };
  const { setting, messages } = await next();
  const act = async (person, deed) => {
    const body = JSON.stringify({ personId: person.id, roomId: person.rooms[0].id, deed });
    return (await fetch(`${url}/act`, { method: 'POST', body })).json();
  };
  return { people: setting.people, messages, next, act };
}
const run = (name) => ({ kind: 'command', name, values: {} });

test('Ash and Misty keep their ids from one start to the next, and only Ash manages the server', async () => {
  const [first, second] = [await connect((await startDemo()).server), await connect((await startDemo()).server)];
  const ids = ({ people }) => people.map(({ id, name, rooms }) => [id, name, rooms.map((room) => room.id)]);
  expect(ids(second)).toEqual(ids(first));
  const manages = ({ name, rooms }) => [name, rooms[0].commands.some((each) => each.name === 'settings')];
  expect(first.people.map(manages)).toEqual([
    ['Ash', true],
    ['Misty', false],
  ]);
});

test('an answer is streamed, is there for a later page, and its file can be fetched', async () => {
  const { server } = await startDemo();
  const { people, next, act } = await connect(server);
  const [ash, misty] = people;
  await act(ash, run('editor'));
  const { kind, message } = await next();
  expect([kind, message.visibleTo]).toEqual(['created', ash.id]);
  expect((await connect(server)).messages).toEqual([message]);
  const file = await fetch(server.url + new URL(message.attachments[0].url).pathname);
  expect([file.headers.get('content-disposition'), await file.text()]).toEqual(['attachment', '{"team":[]}']);
  const click = { kind: 'click', messageId: message.id, customId: 'rename' };
  expect(await act(misty, click)).toEqual({ problem: 'Misty cannot see that message.' });
  expect(await act(ash, { ...click, messageId: '1' })).toEqual({ problem: 'That message is gone.' });
});

test('other hosts and origins, other files and malformed requests are refused', async () => {
  const { url } = (await startDemo()).server;
  const { port } = new URL(url);
  const status = async (path, options, body?) => (await ask(url, { path, ...options }, body)).destroy().statusCode;
  expect(url).toBe(`http://127.0.0.1:${port}`);
  for (const headers of [{ host: `rebound.test:${port}` }, { origin: 'http://127.0.0.1:1' }, { origin: 'null' }]) {
    expect(await status('/events', { headers })).toBe(403);
    expect(await status('/act', { method: 'POST', headers }, '{}')).toBe(403);
  }
  expect(await status('/events', { headers: { host: `localhost:${port}`, origin: `http://localhost:${port}` } })).toBe(
    200,
  );
  for (const path of ['/../server.js', '/attachments/1/a.png']) expect(await status(path, {})).toBe(404);
  for (const body of ['{', '{}', 'x'.repeat(200_000)]) expect(await status('/act', { method: 'POST' }, body)).toBe(400);
  expect((await fetch(url)).headers.get('content-security-policy')).toMatch(/^default-src 'none'(?!.*unsafe)/);
});

test('a port that is taken is reported in one line', async () => {
  const { standIn, server } = await startDemo();
  const port = Number(new URL(server.url).port);
  await expect(startPlaygroundServer({ standIn, port, suggestions: [] })).rejects.toThrow(
    new Error(`Port ${port} is already in use. Set PLAYGROUND_PORT to a free port.`),
  );
});
