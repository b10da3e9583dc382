import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

export interface TestPostgres {
  url: string;
  /** The URL of a new, empty database in this cluster. */
  createDatabase(): Promise<string>;
  /** Drops every connection, runs `whileDown`, and comes back on the same port. */
  restart(whileDown?: () => Promise<unknown>): Promise<void>;
  /** Stops the cluster and deletes it. */
  stop(): Promise<void>;
}

/** Starts a throw-away cluster on a free loopback port. Given `tls`, in PEM, it takes only encrypted connections. */
export async function startPostgres(tls?: { certificate: string; key: string }): Promise<TestPostgres> {
  const binaries = findBinaries();
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-postgres-'));
  const data = join(folder, 'data');
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: postgresId('-u'), gid: postgresId('-g') } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (program: string, ...options: string[]) =>
    promisify(execFile)(join(binaries, program), ['-D', data, ...options], { cwd: folder, ...owner });

  const password = 'throw-away-secret';
  const passwordFile = join(folder, 'password');
  writeFileSync(passwordFile, password);
  await run(
    'initdb',
    '-U',
    'tallgrass',
    '-A',
    'scram-sha-256',
    '--pwfile',
    passwordFile,
    '-E',
    'UTF8',
    '--no-locale',
    '--no-sync',
  );

  if (tls) {
    const files = {
      'server.crt': tls.certificate,
      'server.key': tls.key,
      'pg_hba.conf': 'hostssl all all all scram-sha-256',
    };
    for (const [name, text] of Object.entries(files)) {
      writeFileSync(join(data, name), text, { mode: 0o600 });
      if (owner) chownSync(join(data, name), owner.uid, owner.gid);
    }
  }

  const port = await freePort();
  const settings = `-p ${port} -c ssl=${tls ? 'on' : 'off'} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const start = () => run('pg_ctl', 'start', '--wait', '-l', join(folder, 'log'), '-o', settings);
  const halt = (mode: string) => run('pg_ctl', 'stop', '--wait', '-m', mode);
  await start();

  const server = `postgres://tallgrass:${password}@127.0.0.1:${port}`;
  const url = `${server}/postgres`;
  let databases = 0;
  return {
    url,
    async createDatabase() {
      const name = `test_${++databases}`;
      const client = new pg.Client(url);
      await client.connect();
      await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
      return `${server}/${name}`;
    },
    async restart(whileDown) {
      await halt('fast');
      try {
        await whileDown?.();
      } finally {
        await start();
      }
    },
    async stop() {
      await halt('immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

function findBinaries(): string {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const found = versions.map((version) => join(debian, version, 'bin')).find((bin) => existsSync(join(bin, 'initdb')));
  try {
    return found ?? execFileSync('pg_config', ['--bindir'], { encoding: 'utf8' }).trim();
  } catch {
    throw new Error(
      'PostgreSQL is not installed: install the postgresql package (or, for the tests, unset TEST_POSTGRES).',
    );
  }
}

function postgresId(flag: string): number {
  return Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
}

async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}
