import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { startPostgres } from '../../scripts/postgres.js';

/** A throw-away PostgreSQL behind a relay that holds each request back, as a network would. */
export async function startDistantPostgres(roundTripMs: number): Promise<{ url: string; stop(): Promise<void> }> {
  const postgres = await startPostgres();
  const url = new URL(postgres.url);
  const port = Number(url.port);
  const relay = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: url.hostname, port, noDelay: true });
    client.on('data', (bytes) => setTimeout(() => server.write(bytes), roundTripMs));
    server.pipe(client);
    closeTogether(client, server);
    closeTogether(server, client);
  });
  await once(relay.listen(0, url.hostname), 'listening');
  url.port = String((relay.address() as AddressInfo).port);
  return {
    url: url.href,
    async stop() {
      relay.close();
      await postgres.stop();
    },
  };
}

function closeTogether(one: Socket, other: Socket): void {
  for (const event of ['error', 'close']) one.on(event, () => other.destroy());
}
