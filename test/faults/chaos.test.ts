import { expect, test } from 'vitest';
import { audit } from '../../scripts/chaos/audit.js';
import { Ledger } from '../../scripts/chaos/ledger.js';
import { buttonIds } from '../../scripts/chaos/player.js';
import { runChaos } from '../../scripts/chaos/run.js';
import { readState, State } from '../../scripts/chaos/state.js';
import { LISTS } from '../../src/model/game-index.js';
import { games } from '../../src/store/tables/game.js';
import { gameIndexes } from '../../src/store/tables/game-index.js';
import { gameIdOf } from '../game/helpers.js';
import { press, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';
import { PATIENCE } from './helpers.js';

test('a short chaos run finds no fault', { timeout: 240_000 }, async () => {
  const { counts, faults } = await runChaos({ seed: 'short', kills: 3, players: 8 });
  expect(faults).toEqual([]);
  expect(counts).toMatchObject({ kills: 3, '429s': 1, 'locked databases': 1, 'dropped gateways': 1 });
  // Even if nothing got through the storms, everyone resumes and climbs at the end.
  expect(counts['actions acknowledged']).toBeGreaterThanOrEqual(16);
});

test('the audit notices each kind of tampering', async () => {
  const world = await startWorld({ standIn: { deadlineMs: PATIENCE.timeout } });
  const { red, blue, green, guild } = world;
  // The ledger tells whether a move was in time by the real clock.
  world.skip(Math.max(0, Math.ceil((Date.now() - world.app.service.clock()) / 1000)) + 3600);
  const databaseUrl = `sqlite://${world.databaseFile}`;
  const before = await readState(databaseUrl);
  const ledger = new Ledger();
  world.standIn.onMessage(({ message }) => ledger.saw(message));

  await ledger.pickTeam(red, ['Mewtwo', 'Onix']);
  await ledger.setTurnTime(red, 600);
  await red.command('tower climb');
  await red.command('risk');
  const ranked = await startBattle(world, red, blue, { ranked: true });
  await press(ranked, [red, 'Auto'], [blue, 'Auto']);
  const live = await startBattle(world, red, blue);
  await ledger.click(red, live, buttonIds(live)[1]!);
  const challenge = (await green.command('risk', { opponent: red })).message!;
  await world.settled();
  const after = await readState(databaseUrl);
  expect(await audit(before, after, ledger)).toEqual([]);

  const [redKey, liveKey, rankedKey] = [`trainer:${red.id}`, `game:${gameIdOf(live)}`, `game:${gameIdOf(ranked)}`];
  const index = `ranking:${guild.id}:pokemon/0`;
  const copyOf = (key: string) => JSON.parse(after.rows.get(key)!).value.data;
  // Each edit changes the stored data in place, or returns null to delete the row.
  const tamperings: [key: string, edit: (data: ReturnType<typeof copyOf>) => unknown, fault: string][] = [
    [redKey, (trainer) => trainer.record.wins++, `the record of ${red.id}`],
    [
      `trainer:${blue.id}`,
      (trainer) => (trainer.record = { wins: 0, losses: 0, draws: 0 }),
      `the record of ${blue.id}`,
    ],
    [redKey, (trainer) => trainer.risk.losses++, 'the Risk record'],
    [redKey, (trainer) => trainer.pokemon['Mewtwo#1'][0]++, 'the levels'],
    [redKey, (trainer) => (trainer.team = ['Ditto']), 'Lost: the team'],
    [redKey, (trainer) => (trainer.liveBattles = [gameIdOf(ranked)]), `Stuck: ${red.id} is held`],
    [`tower:${red.id}`, (run) => run.tower.lives++, 'the tower run'],
    [`standing:${guild.id}:${red.id}`, (standing) => standing.pokemon.mu++, 'the ratings'],
    [`server:${guild.id}`, () => null, 'Lost: the turn time'],
    [liveKey, (game) => (game.pending = [null, null]), 'Lost: the move'],
    [rankedKey, (game) => delete game.result, 'behind its button rematch'],
    [rankedKey, (game) => (game.result.winner = game.result.winner === 0 ? 1 : 0), 'the record'],
    [`game:${gameIdOf(challenge)}`, () => null, 'behind its button answer'],
    [`timed:${gameIdOf(live)}`, () => null, 'nothing watches the clock'],
    [`shelf:${blue.id}`, () => null, `Orphan: ${rankedKey}`],
    [index, (page) => page.items.pop(), 'does not match its standings'],
    [`ranking:${guild.id}:pokemon/7`, (page) => Object.assign(page, copyOf(index)), 'Orphan: ranking'],
  ];
  for (const [key, edit, fault] of tamperings) {
    const rows = new Map(after.rows);
    const row = JSON.parse(rows.get(key) ?? '{"value":{"version":1,"data":{}}}');
    if (edit(row.value.data) === null) rows.delete(key);
    else rows.set(key, JSON.stringify(row));
    expect.soft((await audit(before, new State(rows, after.readAt), ledger)).join('\n')).toContain(fault);
  }
});

test('a full game index spares a match under way, and the audit follows one that ends and then falls off', async () => {
  const world = await startWorld({ settings: { turnSeconds: 840 } });
  const { red, blue, green } = world;
  const stateNow = () => world.settled().then(() => readState(`sqlite://${world.databaseFile}`));
  const quickBattle = () => startBattle(world, red, green, { play: 'instant' });
  const match = (await blue.click((await red.command('risk', { opponent: blue })).message!, 'Accept')).message!;
  const matchIn = (state: State) => state.all(games).get(gameIdOf(match));
  const start = await stateNow();
  for (let played = 0; played < LISTS.shared.limit; played++) await quickBattle();
  const crowded = await stateNow();
  expect(matchIn(crowded)).toEqual(matchIn(start));
  expect(crowded.all(gameIndexes).get(red.id)!.shared).toHaveLength(LISTS.shared.limit);

  for (let steps = 0; steps < 3; steps++) {
    world.skip(840);
    await blue.click(match, 'Army 1');
  }
  await quickBattle();
  const end = await stateNow();
  expect(matchIn(end)).toMatchObject({ result: { forfeit: false }, seats: [{ character: 'former-trainer' }, {}] });
  expect(await audit(crowded, end, new Ledger())).toEqual([]);
});
