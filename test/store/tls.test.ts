import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { runBackup } from '../../src/cli/backup.js';
import { openStore } from '../../src/store/open.js';
import { postgresTitle, postgresWanted, startPostgres, type TestPostgres } from '../support/postgres.js';
import { add, counters, open, usePostgres } from './databases.js';

const withoutTls = usePostgres();

describe.skipIf(!postgresWanted)(`${postgresTitle}, with a certificate authority of its own`, () => {
  let folder: string;
  let server: TestPostgres;

  function issue(name: string, options = '') {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${name}`;
    const words = `${request} -keyout ${name}.key -out ${name}.pem ${options}`.trim().split(' ');
    execFileSync('openssl', words, { cwd: folder, stdio: 'pipe' });
  }
  const urlWith = (options: string) => `${server.url}?${options.replace('FOLDER', folder)}`;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'tallgrass-tls-'));
    issue('ca');
    issue('other-ca');
    issue('server', '-CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE');
    const read = (name: string) => readFileSync(join(folder, name), 'utf8');
    server = await startPostgres({ certificate: read('server.pem'), key: read('server.key') });
  });
  afterAll(async () => {
    await server.stop();
    rmSync(folder, { recursive: true });
  });

  test.each([
    'sslmode=require&sslrootcert=FOLDER/ca.pem',
    'sslmode=verify-ca&uselibpqcompat=true&sslrootcert=FOLDER/ca.pem&host=localhost',
    'sslmode=no-verify',
  ])('%s plays and backs up, with no warning from the driver', async (options) => {
    const warn = vi.spyOn(process, 'emitWarning');
    const store = await open(urlWith(options), { exclusive: true });
    await store.transact((transaction) => add(transaction, options));
    expect(await store.get(counters, options)).toBe(1);
    await runBackup({ databaseUrl: urlWith(options), file: join(folder, 'backup'), force: true });
    expect(warn).not.toHaveBeenCalled();
  });

  test.each([
    ['sslmode=require', /authority that is not trusted.*sslrootcert=/],
    ['sslmode=prefer', /authority that is not trusted/],
    ['sslrootcert=system', /authority that is not trusted/],
    ['sslmode=require&sslrootcert=FOLDER/other-ca.pem', /authority that is not trusted/],
    ['sslmode=require&sslrootcert=FOLDER/typo.pem', /cannot be read.*typo\.pem.*check sslrootcert/],
    ['sslmode=require&sslrootcert=FOLDER', /cannot be read.*check sslrootcert/],
    ['sslmode=require&sslrootcert=FOLDER/ca.pem&host=localhost', /another host name/],
    ['', /without TLS: add sslmode=verify-full/],
  ])('"%s" is refused with the cause and the fix', async (options, message) => {
    for (const exclusive of [false, true]) {
      const error = await openStore(urlWith(options), { exclusive }).catch((failure) => failure);
      expect(error.message).toMatch(message);
      expect(inspect(error)).not.toContain('secret');
    }
  });

  test('a server without TLS is not used when TLS was asked for', async () => {
    await expect(openStore(`${await withoutTls.create()}?sslmode=require`)).rejects.toThrow(/does not offer TLS/);
  });
});
