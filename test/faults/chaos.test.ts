import { expect, test } from 'vitest';
import { ATTACK, buttonFor, JOIN, offers } from '../../scripts/buttons.js';
import { audit } from '../../scripts/chaos/audit.js';
import { spentMarks } from '../../scripts/chaos/audit-keys.js';
import { CHALLENGE_SECONDS, fatesOf, timedIn } from '../../scripts/chaos/audit-outage.js';
import { Ledger } from '../../scripts/chaos/ledger.js';
import { prizeFaults } from '../../scripts/chaos/modes/tournament-prizes.js';
import { buttonIds } from '../../scripts/chaos/player.js';
import { Posts } from '../../scripts/chaos/posts.js';
import { readState, State } from '../../scripts/chaos/state.js';
import { gameId } from '../../src/model/game-id.js';
import { LISTS } from '../../src/model/game-index.js';
import { games } from '../../src/store/tables/game.js';
import { gameIndexes } from '../../src/store/tables/game-index.js';
import { gameIdOf } from '../game/helpers.js';
import { sendDuel } from '../modes/duel/helpers.js';
import {
  addRanks,
  announcementOf,
  beat,
  create,
  delivered,
  meet,
  pass,
  postsIn,
  start,
} from '../modes/tournament/helpers.js';
import { forfeit, press, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';
import { PATIENCE } from './helpers.js';

// The run moves the bot's clock with a file that Node must be able to load, so it needs the build.
const { runChaos } = await import('../../dist/scripts/chaos/run.js');

/** Each edit changes the stored data in place, or returns null to delete the row. */
type Tampering = [key: string, edit: (data: ReturnType<typeof JSON.parse>) => unknown, fault: string];

async function expectNoticed(before: State, after: State, ledger: Ledger, tamperings: Tampering[]): Promise<void> {
  expect(await audit(before, after, ledger)).toEqual([]);
  for (const [key, edit, fault] of tamperings) {
    const rows = new Map(after.rows);
    const row = JSON.parse(rows.get(key) ?? '{"value":{"version":1,"data":{}}}');
    if (edit(row.value.data) === null) rows.delete(key);
    else rows.set(key, JSON.stringify(row));
    expect.soft((await audit(before, new State(rows, after.readAt), ledger)).join('\n')).toContain(fault);
  }
}

test('a short chaos run finds no fault', { timeout: 240_000 }, async () => {
  const { counts, faults } = await runChaos({ seed: 'short', kills: 3, players: 8 });
  expect(faults).toEqual([]);
  expect(counts).toMatchObject({ kills: 3, '429s': 1, 'locked databases': 1, 'dropped gateways': 1 });
  expect(counts).toMatchObject({
    'outages: API down': 1,
    'outages: silent network': 1,
    'outages: clock stepped back': 1,
    'outages: frozen host, for a week': 1,
    // Whether the other servers have a weekly one depends on timing.
    'weekly tournaments reopened in the club': 1,
  });
  expect(counts['tournaments won by a member']).toBeGreaterThan(0);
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
  await ledger.saveTeam(red, 'Rain', false);
  await ledger.setTurnTime(red, 600);
  await ledger.chooseLanguage(green, 'fr');
  await ledger.setBlock(green, blue, true);
  await red.command('tower climb');
  await red.command('risk');
  const ranked = await startBattle(world, red, blue, { ranked: true });
  await press(ranked, [red, 'Auto'], [blue, 'Auto']);
  const live = await startBattle(world, red, blue);
  await ledger.click(red, live, buttonIds(live)[1]!);
  const challenge = (await green.command('risk', { opponent: red })).message!;
  await world.settled();
  const after = await readState(databaseUrl);

  const [redKey, liveKey, rankedKey] = [`trainer:${red.id}`, `game:${gameIdOf(live)}`, `game:${gameIdOf(ranked)}`];
  const index = `ranking:${guild.id}:pokemon/0`;
  const copyOf = (key: string) => JSON.parse(after.rows.get(key)!).value.data;
  await expectNoticed(before, after, ledger, [
    [`tallgrass:teams:${red.id}`, () => null, 'Lost: a saved team'],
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
    [`tallgrass:language:${green.id}`, () => null, 'Lost: the language'],
    [`tallgrass:blocks:${green.id}`, () => null, 'Lost: the block'],
    [redKey, (trainer) => trainer.collection.unspent++, 'the shinies'],
    [redKey, (trainer) => (trainer.collection.progress = {}), 'the badges'],
    [`standing:${guild.id}:${red.id}`, (standing) => (standing.bannedUntil = 'forever'), 'the ban and the standing'],
    [liveKey, (game) => (game.pending = [null, null]), 'Lost: the move'],
    [rankedKey, (game) => delete game.result, 'behind its button rematch'],
    [rankedKey, (game) => (game.result.winner = game.result.winner === 0 ? 1 : 0), 'the record'],
    [`game:${gameIdOf(challenge)}`, () => null, 'behind its button answer'],
    [`timed:${gameIdOf(live)}`, () => null, 'nothing watches the clock'],
    [`shelf:${blue.id}`, () => null, `Orphan: ${rankedKey}`],
    [index, (page) => page.items.pop(), 'does not match its standings'],
    [`ranking:${guild.id}:pokemon/7`, (page) => Object.assign(page, copyOf(index)), 'Orphan: ranking'],
  ]);
});

test.each(['before', 'during'])('erasure may withdraw a resumed challenge made %s the round', async (when) => {
  const world = await startWorld({ standIn: { deadlineMs: PATIENCE.timeout } });
  const { red, blue } = world;
  const stateNow = () =>
    world.settled().then(() => readState(`sqlite://${world.databaseFile}`, world.app.service.clock));
  await blue.command('pick-team', { method: 'random' });
  if (when === 'before') await red.command('challenge', { opponent: blue });
  const [before, ledger] = [await stateNow(), new Ledger()];
  world.standIn.onMessage(({ message }) => ledger.saw(message));
  if (when === 'during') await red.command('challenge', { opponent: blue });
  await world.settled();
  await red.command('battle resume');
  await ledger.click(blue, (await blue.command('privacy delete')).message, 'erase');
  expect(await audit(before, await stateNow(), ledger)).toEqual([]);
});

test('the audit notices tampering with lessons, expeditions and bans', async () => {
  const world = await startWorld({ standIn: { deadlineMs: PATIENCE.timeout } });
  const { red, blue, green, guild } = world;
  const stateNow = () =>
    world.settled().then(() => readState(`sqlite://${world.databaseFile}`, world.app.service.clock));
  await blue.select((await blue.command('expedition')).message!, ['0', '1', '2']);
  const before = await stateNow();
  let lesson = (await red.command('learn')).message!;
  while (offers(lesson, ATTACK)) lesson = (await red.click(lesson, ATTACK)).message!;
  await guild.addMember({ name: 'Mod', permissions: ['ModerateMembers'] }).command('mod ban', { member: green });
  const after = await stateNow();
  const [week] = [...after.rows.keys()].filter((key) => key.startsWith('tallgrass:expedition-week:'));
  await expectNoticed(before, after, new Ledger(), [
    [`tallgrass:lessons:${red.id}`, () => null, 'Lost: a lesson'],
    [`tallgrass:expedition-run:${blue.id}`, () => null, 'Lost: the expedition'],
    [`tallgrass:expedition-run:${blue.id}`, (run) => run.party.cleared++, 'exactly once: the expedition'],
    [week!, () => null, 'Changed: the expedition'],
    [`tallgrass:ban:${guild.id}:${green.id}`, () => null, 'the ban and the log'],
    [`tallgrass:mod-mentions:${green.id}`, () => null, 'Orphan: the ban'],
  ]);
});

test('the audit notices tampering with a tournament, and a post that comes twice', async () => {
  const world = await startWorld({ tickMs: 0, standIn: { deadlineMs: PATIENCE.timeout } });
  const { red, blue, green, guild } = world;
  const stateNow = () => delivered(world).then(() => readState(`sqlite://${world.databaseFile}`));
  const [key, mark, ledger] = [`tallgrass:circuit:${guild.id}`, `tournament:${guild.id}`, new Ledger()];
  await create(red);
  const opened = await stateNow();
  const announcement = await announcementOf(world);
  for (const member of [red, blue, green])
    await ledger.click(member, announcement, buttonFor(announcement, JOIN)!.custom_id!);
  await red.command('tournament start');
  await beat(world, blue, green);
  const final = await meet(world, red, blue);
  const running = await stateNow();
  expect(spentMarks(running)).not.toContain(mark);
  await expectNoticed(opened, running, ledger, [
    [key, () => null, 'Lost: the tournaments'],
    [key, ({ latest }) => (latest.players[2] = { character: 'former-trainer' }), `Lost: the entry of ${green.id}`],
    [key, ({ latest }) => (latest.rounds[0][1].result.winner = 1), 'and its battle'],
    [key, ({ latest }) => delete latest.rounds[0][1].result, 'Out of step: the round'],
    [key, ({ latest }) => (latest.stage = 'cancelled'), 'no round to run out'],
    [`timed:${mark}`, () => null, 'nothing watches the clock of tournament'],
    [`tallgrass:circuit-index:${red.id}`, () => null, `Orphan: ${red.id} in the tournaments`],
  ]);

  await forfeit(world, blue, final);
  await expectNoticed(running, await stateNow(), new Ledger(), [
    [key, ({ latest }) => latest.rounds[0][1].checkedIn.reverse(), 'what was stored of tournament'],
    [key, ({ history }) => history.push(history[0]), 'exactly once: the end of tournament'],
    [`trainer:${red.id}`, ({ collection }) => delete collection.progress.champion, 'the badge of the champion'],
    [`trainer:${red.id}`, ({ record }) => record.wins++, 'the record'],
  ]);

  const posts = new Posts();
  const all = postsIn(world);
  for (const post of [announcement, ...all.slice(1)]) posts.note(post);
  expect(posts.takeFaults()).toEqual([]);
  posts.note(all.at(-1)!);
  expect(posts.takeFaults()).toEqual([expect.stringContaining('Posted twice')]);
});

test('the audit notices a prize role that is not with the latest champion alone', async () => {
  const world = await startWorld({ tickMs: 0, isHurried: true });
  const { blue, green, guild } = world;
  const { prize } = addRanks(world);
  for (const [winner, loser] of [
    [blue, green],
    [green, blue],
  ]) {
    await start(world, [blue, green], { 'prize-role': prize });
    await beat(world, winner, loser);
  }
  const state = await readState(`sqlite://${world.databaseFile}`);
  const faultsWith = (holders: string[]) => [...prizeFaults(state, guild.id, holders)].join('\n');
  expect(faultsWith(guild.holdersOf(prize))).toBe('');
  expect(faultsWith([blue.id, green.id])).toContain('Out of step: the prize role');
  expect(faultsWith([blue.id])).toContain('Lost: the prize');
  expect(faultsWith([])).toContain('Lost: the prize');
});

test('the audit notices a weekly tournament that opens twice, early or never', async () => {
  const world = await startWorld({ tickMs: 0, isHurried: true });
  const stateNow = () =>
    delivered(world).then(() => readState(`sqlite://${world.databaseFile}`, world.app.service.clock));
  const posts = new Posts();
  world.standIn.onMessage(({ kind, message }) => kind === 'created' && posts.note(message));
  await start(world, [world.blue, world.green], { weekly: true, 'starts-in': 60 });
  await beat(world, world.blue, world.green);
  const [before, ledger] = [await stateNow(), new Ledger()];
  world.standIn.onMessage(({ message }) => ledger.saw(message));
  await pass(world, 7 * 24 * 3600);
  const after = await stateNow();
  const key = `tallgrass:circuit:${world.guild.id}`;
  const { latest, weekly } = JSON.parse(before.rows.get(key)!).value.data;
  await expectNoticed(before, after, ledger, [
    [key, (record) => (record.latest.id = gameId(weekly.opensAt + 1, 'another')), 'Doubled: the weekly'],
    [key, (record) => (record.latest.id = gameId(weekly.opensAt - 1, 'another')), 'Too early: the weekly'],
    [key, (record) => (record.weekly = weekly), 'Doubled: the weekly'],
    [key, (record) => (record.latest = latest), 'Lost: a week'],
    [key, (record) => record.weekly.opensAt++, 'Out of step: the weekly'],
  ]);
  const overdue = new State(before.rows, after.readAt + 1);
  expect(await audit(overdue, overdue, new Ledger())).toEqual([expect.stringContaining('never opens')]);

  posts.note(postsIn(world).at(-1)!);
  expect(posts.takeFaults()).toEqual([expect.stringContaining('Posted twice: the announcement')]);
});

test('the audit of an outage tells a deadline that was given again from one that was enforced', async () => {
  const world = await startWorld({ tickMs: 0, settings: { turnSeconds: 60, challengeSeconds: CHALLENGE_SECONDS } });
  const { red, blue, green, app } = world;
  const { clock, availability } = app.service;
  const stateNow = () => world.settled().then(() => readState(`sqlite://${world.databaseFile}`, clock));
  await startBattle(world, red, blue, { ranked: true });
  await green.click((await red.command('risk', { opponent: green })).message!, 'Accept');
  await green.command('risk', { opponent: red });
  await create(red, { 'starts-in': 5 });
  await sendDuel(world, red, { opponent: blue });
  const running = timedIn(await stateNow());
  const threeDays = 3 * 24 * 3600;
  async function fates(end: number) {
    await red.command('battle resume');
    await red.command('tournament status');
    return Object.fromEntries(fatesOf(running, end, await stateNow()).map(([{ kind }, fate]) => [kind, fate]));
  }
  const all = (fate: string) =>
    Object.fromEntries(['battle', 'draft', 'challenge', 'sealed duel', 'tournament start'].map((kind) => [kind, fate]));

  expect(await fates(clock() + threeDays * 1000)).toEqual(all('waiting'));
  world.skip(threeDays);
  availability.noteOutage(threeDays * 1000);
  expect(await fates(clock())).toEqual(all('given again'));
  // This time the bot knows of no outage.
  world.skip(threeDays);
  expect(await fates(clock())).toEqual(all('decided'));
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
