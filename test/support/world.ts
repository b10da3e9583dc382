import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { InteractionResponseType } from 'discord.js';
import { expect, onTestFinished, vi } from 'vitest';
import { type App, startApp } from '../../src/cli/app.js';
import { loadSettings, type Settings } from '../../src/cli/settings.js';
import { homes } from '../../src/modes/home/store/tables.js';
import { type StandInOptions, startStandIn } from '../../src/playground/stand-in/stand-in.js';
import { noteRefusal } from './matchers.js';
import { openApiChecker, openApiDir } from './openapi.js';
import { repeatableSeeds } from './seeds.js';
import { shipped } from './shipped.js';

export interface WorldOptions {
  settings?: Partial<Settings>;
  standIn?: StandInOptions;
  /** How much later each look at the game's clock is. The default is a quick player's pace, inside the rate limit. */
  tickMs?: number;
  /** Set by tests that provoke refused requests or logged errors on purpose. */
  expectTrouble?: boolean;
  /** Set by tests that have the bot post faster than any server would. It is still held to the global rate limit, and may meet it. */
  isHurried?: boolean;
  /** Otherwise its managers have heard of the home channel, so that no answer carries that line. */
  isNewServer?: boolean;
}

/**
 * The whole bot, with the real discord.js client and a real SQLite file, on a stand-in of its own.
 * When the test ends, it checks that Discord refused nothing, that every request fitted its schema, and that no error
 * or token was logged.
 */
export async function startWorld({
  settings,
  standIn: standInOptions,
  expectTrouble,
  isHurried,
  isNewServer,
  tickMs = 200,
}: WorldOptions = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-'));
  const standIn = await startStandIn(standInOptions);
  const schemas = openApiDir ? openApiChecker(openApiDir) : undefined;
  if (schemas) standIn.onRequest(schemas.check);
  const guild = standIn.addGuild();
  const logs: Record<string, unknown>[] = [];
  let now = Date.parse('2026-03-02T12:00:00Z');
  let app: App | undefined;
  let unfinished = 0;
  standIn.onRequest(({ route, body, status }) => {
    if (!route.endsWith('/callback') || status >= 400) return;
    const { type } = body as { type: InteractionResponseType };
    if (type !== InteractionResponseType.ApplicationCommandAutocompleteResult) unfinished++;
  });
  function hear(line: string) {
    const entry = JSON.parse(line);
    if (entry.msg === 'Interaction') unfinished--;
    if (entry.msg === 'Refused') noteRefusal(entry.id, entry.reason);
    if (entry.level !== 'debug' || settings?.logLevel) logs.push(entry);
  }

  const surroundings = {
    clock: () => (now += tickMs),
    newSeed: repeatableSeeds(),
    logTo: { write: hear },
  };
  const world = {
    standIn,
    guild,
    folder,
    logs,
    red: guild.addMember({ name: 'Red', manageServer: true }),
    blue: guild.addMember({ name: 'Blue' }),
    green: guild.addMember({ name: 'Green' }),
    databaseFile: join(folder, 'storage', 'tallgrass.sqlite'),
    get app() {
      return app!;
    },
    /** Moves the game's clock on. Timers do not fire, so this is what the next click finds. */
    skip(seconds: number) {
      now += seconds * 1000;
    },
    /** Lets time pass with the bot up: deadlines fall due in order, upkeep runs, posts go out and tokens die. */
    async passTime(seconds: number) {
      await world.settled();
      await world.app.passTime(seconds * 1000, (ms) => {
        now += ms;
        standIn.skip(ms);
      });
      await world.settled();
    },
    /** Waits for what follows each answer so far: its follow-ups, and the note of where its game is shown. */
    async settled() {
      await nextTurn();
      await vi.waitUntil(() => unfinished <= 0, { interval: 2, timeout: 20_000 });
      await app?.service.boardUpdater.idle();
    },
    async stop() {
      await app?.stop();
      app = undefined;
    },
    async restart(changes: Partial<Settings> = {}) {
      await world.stop();
      const chosen = {
        ...loadSettings({}, folder),
        pictures: false,
        logLevel: 'debug' as const,
        ...settings,
        ...changes,
      };
      app = await startApp(
        { ...chosen, token: standIn.token, apiUrl: standIn.apiUrl },
        { ...surroundings, ...(chosen.packDir === undefined && shipped()) },
      );
    },
  };
  onTestFinished(async () => {
    await world.stop();
    await standIn.close();
    rmSync(folder, { recursive: true, force: true });
    expect(schemas?.problems ?? []).toEqual([]);
    expect(JSON.stringify(logs)).not.toContain(standIn.token);
    if (expectTrouble) return;
    expect(standIn.refusals.filter(({ refusal }) => !isHurried || refusal !== 'Over the global rate limit')).toEqual(
      [],
    );
    const troubles = logs.filter(({ level }) => level === 'error' || level === 'warn');
    // The tests' smallest packs leave types unused.
    expect(troubles.filter(({ msg }) => !String(msg).startsWith('No species has the type'))).toEqual([]);
  });
  await world.restart();
  if (!isNewServer)
    await app!.service.store.transact(async (transaction) => {
      if (!(await transaction.get(homes, guild.id))) transaction.set(homes, guild.id, { kind: 'off' });
    });
  return world;
}

export type World = Awaited<ReturnType<typeof startWorld>>;
