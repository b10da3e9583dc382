import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ACCEPT, AUTO, hasEnded, turnOn } from '../../scripts/buttons.js';
import { audit } from '../../scripts/chaos/audit.js';
import { Ledger } from '../../scripts/chaos/ledger.js';
import { runChaos } from '../../scripts/chaos/run.js';
import { readState } from '../../scripts/chaos/state.js';
import type { Member } from '../../src/playground/stand-in/stand-in.js';
import { trainers } from '../../src/store/tables/trainer.js';
import { gameIdOf, run, tap } from '../game/helpers.js';
import { ends } from '../support/facts.js';
import { t } from '../support/phrases.js';
import { postgresTitle, postgresWanted, startPostgres } from '../support/postgres.js';
import { PATIENCE, startHost } from './helpers.js';

describe.skipIf(!postgresWanted)(postgresTitle, { timeout: 180_000 }, () => {
  test('two processes share one user, through a restart of the database', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const { standIn, start } = await startHost({ shardCount: 2 });
    const guilds = [0, 1].map((shard) => standIn.addGuild({ shard }));
    const reds = guilds.map((guild) => guild.addMember({ name: 'Red', id: '100000000000000001' }));
    const blue = guilds[0]!.addMember({ name: 'Blue' });
    const env = { DATABASE_URL: postgres.url, DISCORD_SHARD_COUNT: '2', TURN_SECONDS: '840' };
    const bots = await Promise.all(['0', '1'].map((shard) => start({ ...env, DISCORD_SHARD_IDS: shard })));
    expect(standIn.connectedShards).toEqual([0, 1]);
    const empty = await readState(postgres.url);
    const ledger = new Ledger();
    standIn.onMessage(({ message }) => ledger.saw(message));
    const onBothShards = <R>(act: (red: Member) => Promise<R>, times: number) =>
      Promise.all(reds.flatMap((red) => Array.from({ length: times }, () => act(red))));

    await onBothShards((red) => red.command('tower climb'), 5);
    expect((await readState(postgres.url)).all(trainers).get(reds[0]!.id)?.tower.battles).toBe(10);

    const practices = await onBothShards((red) => red.command('practice'), 2);
    // One starts a battle, and the rest are given it back.
    expect(new Set(practices.map(({ message }) => gameIdOf(message))).size).toBe(1);
    await reds[0]!.click(practices[0]!.message!, AUTO);

    const challenge = await reds[0]!.command('challenge', { opponent: blue, ranked: true });
    const battle = (await blue.click(challenge.message!, ACCEPT)).message!;
    await blue.click(battle, AUTO);
    const copy = (await reds[1]!.command('battle resume')).message!;

    const straddling = onBothShards((red) => red.command('risk', { budget: 5 }), 4);
    await postgres.restart(async () => {
      const refused = await Promise.all([reds[0]!.click(battle, AUTO), reds[1]!.click(copy, AUTO)]);
      for (const { text } of refused) expect(text).toContain(t('failure-store'));
    });
    await straddling;

    await Promise.all([reds[0]!.click(battle, AUTO), reds[1]!.click(copy, AUTO)]);
    await vi.waitFor(() => {
      for (const message of [battle, copy]) expect(hasEnded(standIn.current(message))).toBe(true);
    }, PATIENCE);
    expect(await Promise.all(bots.map((bot) => bot.stop()))).toEqual([0, 0]);

    const state = await readState(postgres.url);
    expect(await audit(empty, state, ledger)).toEqual([]);
    const { wins, losses, draws } = state.all(trainers).get(blue.id)!.record;
    expect(wins + losses + draws).toBe(1);
    const output = bots.flatMap(({ logLines, errorLines }) => [...logLines, ...errorLines]).join('\n');
    expect(output).toContain('PostgreSQL');
    for (const secret of [new URL(postgres.url).password, standIn.token]) expect(output).not.toContain(secret);
  });

  test("one process leaves the deadlines of another's servers alone while that one is frozen", async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const { standIn, start } = await startHost({ shardCount: 2 });
    const [home, away] = [0, 1].map((shard) => standIn.addGuild({ shard }));
    const [red, blue] = ['Red', 'Blue'].map((name) => home.addMember({ name }));
    const redAway = away.addMember({ name: 'Red', id: red.id });
    const env = { DATABASE_URL: postgres.url, DISCORD_SHARD_COUNT: '2', TURN_SECONDS: '4' };
    const [frozen] = await Promise.all(['0', '1'].map((shard) => start({ ...env, DISCORD_SHARD_IDS: shard })));
    const battle = await tap(blue, await run(red, 'challenge', { opponent: blue, ranked: true }), ACCEPT);
    await standIn.waitForMessage(({ pinged }) => pinged.includes(red.id));

    process.kill(frozen.pid, 'SIGSTOP');
    await sleep(5000);
    expect(await redAway.command('practice')).toMatchObject({
      private: true,
      text: expect.stringContaining(battle.id),
    });
    expect(turnOn(await run(redAway, 'battle resume'))).toBe(1);
    process.kill(frozen.pid, 'SIGCONT');
    await ends({ standIn }, battle);
  });

  test('a short chaos run finds no fault, and a second leaves the used database alone', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const { counts, faults } = await runChaos({ seed: 'short', kills: 3, players: 8, postgresUrl: postgres.url });
    expect(faults).toEqual([]);
    expect(counts).toMatchObject({ kills: 3, 'locked databases': 1, 'full databases': 1 });

    const { rows } = await readState(postgres.url);
    const again = runChaos({ seed: 'again', kills: 1, players: 2, postgresUrl: postgres.url });
    await expect(again).rejects.toThrow('already holds data');
    expect((await readState(postgres.url)).rows).toEqual(rows);
  });
});
