import { expect, test } from 'vitest';
import { ATTACK, CONCEDE, FORFEIT, offers, REVIEW } from '../../../scripts/buttons.js';
import { TABLES } from '../../../src/cli/modes.js';
import { GameService } from '../../../src/game/core/service.js';
import { exportData } from '../../../src/game/players/privacy.js';
import { ensureWeek, keepWeeks } from '../../../src/modes/expedition/game/weeks.js';
import { expeditionWeeks } from '../../../src/modes/expedition/store/tables.js';
import { routePicture } from '../../../src/modes/expedition/views/route-picture.js';
import { textOf } from '../../../src/playground/stand-in/stand-in.js';
import { textFlaws } from '../../../src/views/pictures/renderer.js';
import { DAY, erase, playOut, run, tap, trainerOf } from '../../game/helpers.js';
import { t } from '../../support/phrases.js';
import { expectRefusal, smallPack, storedRows } from '../../support/play.js';
import { startWorld } from '../../support/world.js';
import {
  AGAIN,
  BY_TURNS,
  CONTINUE,
  FIGHT,
  followLine,
  GIVE_UP,
  giveUp,
  LAST_WEEK,
  nth,
  PASS,
  pickStarters,
  runOf,
  setOff,
  SHARE_RUN,
  TAKE,
  WEEK,
  weekIn,
} from './helpers.js';

const TO_SUNDAY_MIDNIGHT = 6.5 * DAY;
const RETRY = /^retry:/;
const ladder = (member) => member.command('ladder', { game: 'expedition' });
const forfeitStage = (member, stage) => tap(member, stage, BY_TURNS, FORFEIT, CONCEDE);

test('the stored line clears the week in private, ranks, earns its shiny, pays no levels, and shares no spoiler', async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  const end = await followLine(world, red);
  expect(end).toShow(t('expedition-cleared'), '🟩'.repeat(12), '12/12');
  expect(green.messages()).toEqual([]);
  const trainer = await trainerOf(world, red);
  expect(trainer).toMatchObject({ team: [], pokedex: [], record: { wins: 0 }, collection: { unspent: 1 } });
  expect(trainer.pokemon).toEqual({});

  await red.click(end, SHARE_RUN);
  expect(await red.click(end, SHARE_RUN)).toBeRefused('already-shared');
  const [shared, ...others] = green.messages().map(textOf);
  expect(others).toEqual([]);
  expect(shared).toShow('Red', '12/12');
  for (const { name } of world.app.service.pack.species) expect(shared).not.toContain(name);

  await giveUp(blue, await followLine(world, blue, { to: 2 }));
  await giveUp(red, await setOff(red));
  expect(await ladder(blue)).toShow('🥇', 'Red', '12 stages', '🥈', 'Blue', '2 stages', '♥0');
});

test('a forfeit or giving up is no free look: it costs a life or the attempt, and practice comes only after three', async () => {
  const world = await startWorld();
  const { red } = world;
  const lobby = await run(red, 'expedition');
  let stage = await pickStarters(red, lobby);
  const { team } = (await runOf(world, red)).party;
  stage = await tap(red, await tap(red, stage, BY_TURNS, ATTACK, FORFEIT, CONCEDE), CONTINUE);
  expect((await runOf(world, red)).party).toMatchObject({ team, lives: 2, cleared: 0, turns: 0 });
  stage = await tap(red, await forfeitStage(red, stage), CONTINUE);
  const end = await tap(red, await forfeitStage(red, stage), CONTINUE);
  expect(end).toShow('🟥⬛', '0/12', t('expedition-attempts-left', { left: 2 }));
  await expectRefusal(world, () => red.select(lobby, ['0', '1', '2']), 'expedition-moved-on');
  await expectRefusal(world, () => red.click(stage, GIVE_UP), 'expedition-moved-on');

  for (const attempt of [2, 3]) {
    stage = await setOff(red);
    expect(stage).toShow(t('expedition-attempt', { attempt, attempts: 3 }));
    expect(offers(await tap(red, end, AGAIN), FIGHT)).toBe(true);
    await giveUp(red, stage);
  }
  expect(await followLine(world, red)).toShow('12/12', t('expedition-practice'));
  expect((await runOf(world, red)).bests).toEqual({ [WEEK]: { cleared: 0, lives: 0, turns: 0 } });
  expect((await trainerOf(world, red)).collection?.unspent ?? 0).toBe(0);
});

test('no line leaks through Review, Retry, Log, Replay, history or export while it matters', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  let lost = await tap(red, await setOff(red), FIGHT);
  while ((await runOf(world, red)).choosing) {
    while (!offers(lost, FIGHT)) lost = await nth(red, lost, 0);
    lost = await tap(red, lost, FIGHT);
  }
  const id = (await runOf(world, red)).latestBattle;
  const review = await tap(red, lost, REVIEW);
  expect(review).toShow(t('review-withheld'));
  expect(offers(review, RETRY)).toBe(false);
  expect(offers(await tap(red, lost, /^replay:/), RETRY)).toBe(false);
  const forged = (await blue.command('expedition')).message;
  for (const customId of [`log:${id}:0:open`, `replay:${id}:0:open`, `review:${id}`, `expedition-line:${WEEK}:0:open`])
    expect(await blue.click(forged, { customId })).toBeRefused('expedition-is-secret');
  expect(await blue.click(forged, { customId: `details:${id}` })).toBeRefused('spectator');
  expect(await red.click(lost, { customId: `retry:${id}:1` })).toBeRefused('expedition-is-secret');
  const history = await run(red, 'battle history');
  expect(history.visibleTo).toBeDefined();
  expect(await red.click(history, REVIEW)).toShow(t('review-withheld'));
  const caller = { member: { id: red.id, name: 'Red' }, serverId: undefined };
  const { value: exported } = await world.app.service.runAs(caller, exportData);
  expect(exported).toMatchObject({ expeditionRun: { week: WEEK, attempt: 1 } });
  expect(JSON.stringify(exported)).not.toMatch(/"legs"|"starters"|"foe"/);

  await giveUp(red, await tap(red, lost, CONTINUE));
  await giveUp(red, await setOff(red));
  const last = await setOff(red);
  expect(await red.click(lost, REVIEW)).toShow(t('review-withheld'));
  await giveUp(red, last);
  const open = await tap(red, lost, REVIEW);
  expect(open).toShow(t('review-assumption'));
  expect(offers(open, RETRY)).toBe(false);
  world.skip(7 * DAY);
  expect(offers(await tap(red, lost, REVIEW, RETRY), ATTACK)).toBe(true);
});

test('doubled clicks and a second device take each step once', async () => {
  const world = await startWorld();
  const { red } = world;
  const [phone, laptop] = [await run(red, 'expedition'), await run(red.inDm(), 'expedition')];
  await Promise.all([pickStarters(red, phone), pickStarters(red.inDm(), laptop)]);
  expect(await runOf(world, red)).toMatchObject({ attempt: 1 });

  const stage = await run(red, 'expedition');
  const fought = await Promise.all([tap(red, stage, FIGHT), tap(red, stage, FIGHT)]);
  for (const battle of fought) expect(battle).toShow(t('expedition-stage-won', { cleared: 1, stages: 12 }));
  const [here, there] = [await tap(red, fought[0], CONTINUE), await run(red.inDm(), 'expedition')];
  await Promise.all([nth(red, here, 0), nth(red, here, 0), nth(red.inDm(), there, 1)]);
  const { party, step } = await runOf(world, red);
  expect([party.team.length, party.cleared, step]).toEqual([4, 1, 2]);
  await expectRefusal(world, () => red.click(here, TAKE), 'expedition-moved-on');
  await expectRefusal(world, () => red.click(stage, FIGHT), 'expedition-moved-on');
});

test('a full team may pass over three recruits, and a run given up announces its badge at once', async () => {
  const world = await startWorld();
  const { red } = world;
  let screen = await followLine(world, red, { to: 7 });
  const { line } = await weekIn(world);
  for (const place of line.legs[7].order.slice(0, -1)) screen = await nth(red, screen, place);
  const rewards = await tap(red, screen, FIGHT, CONTINUE);
  const { party, step } = await runOf(world, red);
  await Promise.all([red.click(rewards, PASS), red.click(rewards, PASS)]);
  expect(await runOf(world, red)).toMatchObject({ party, step: step + 1, choosing: false });

  expect(await giveUp(red, await run(red, 'expedition'))).toShow('8/12', t('badge-scout'));
  expect((await trainerOf(world, red)).collection.news).toBeUndefined();
  const withRoom = await tap(red, await setOff(red), FIGHT, CONTINUE);
  expect(offers(withRoom, PASS)).toBe(false);
  const customId = `expedition-pass:${(await runOf(world, red)).id}:1`;
  await expectRefusal(world, () => red.click(withRoom, { customId }), 'unknown-control');
});

test('a run outlives a restart mid-battle and a new pack, and its week stands for a newcomer too', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const lobby = await run(red, 'expedition');
  const battle = await tap(red, await pickStarters(red, lobby), BY_TURNS, ATTACK);
  await world.restart(smallPack());
  const resumed = await run(red, 'expedition');
  expect(textOf(resumed)).toBe(textOf(battle));
  expect(offers(await tap(red, await playOut(red, resumed), CONTINUE), TAKE)).toBe(true);
  expect((await blue.command('expedition')).text).toBe(textOf(lobby));

  // Five species are too few to choose six starters from.
  world.skip(7 * DAY);
  await expectRefusal(world, () => blue.command('expedition'), 'no-expedition');
});

test('erasure mid-battle leaves nothing, and old buttons lead to the starters', async () => {
  const world = await startWorld();
  const { red } = world;
  await giveUp(red, await setOff(red));
  const stage = await setOff(red);
  await tap(red, stage, BY_TURNS);
  await erase(red);
  expect(JSON.stringify(await storedRows(world))).not.toContain(red.id);
  const answer = await expectRefusal(world, () => red.click(stage, FIGHT), 'expedition-moved-on');
  expect(answer.message).toShow(t('expedition-attempt', { attempt: 3, attempts: 3 }));
});

test('a run that crosses midnight on Sunday plays on unscored, and last week then shows its line and its best', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  world.skip(TO_SUNDAY_MIDNIGHT - 600);
  await giveUp(blue, await followLine(world, blue, { to: 1 }));
  await followLine(world, red, { to: 11 });
  const stale = await tap(blue, await run(blue, 'expedition'), AGAIN);
  world.skip(600);
  expect(await blue.select(stale, ['0', '1', '2'])).toBeRefused('expedition-moved-on');
  const end = await followLine(world, red, { from: 11 });
  expect(end).toShow('12/12', t('expedition-late'), t('expedition-attempts-left', { left: 3 }));
  expect((await trainerOf(world, red)).collection?.unspent ?? 0).toBe(0);
  const standings = await ladder(red);
  expect(standings).toShow(t('ladder-empty'), t('ladder-expedition-last-week'), 'Blue');
  expect(standings.text).not.toContain('Red');

  const lobby = await run(red, 'expedition');
  expect(lobby).toShow('2026-W11', t('expedition-attempt', { attempt: 1, attempts: 3 }));
  expect(await red.click(lobby, LAST_WEEK)).toShow(t('expedition-line-title', { week: WEEK }));
});

test('the end of a run points to the ladder and the next week only while its own week lasts', async () => {
  const world = await startWorld();
  const { red } = world;
  const pointers = [t('expedition-best-counts', { cleared: 0, stages: 12 }), t('expedition-next', { when: '' }).trim()];
  expect(await giveUp(red, await setOff(red))).toShow(...pointers);
  await setOff(red);
  world.skip(TO_SUNDAY_MIDNIGHT);
  const late = await giveUp(red, await tap(red, await run(red, 'expedition'), CONTINUE));
  expect(late).toShow(t('expedition-late'));
  for (const pointer of pointers) expect(late).not.toShow(pointer);
});

test('the end of a run claims a place on the ladder only where it has one, and no stages earn no medal', async () => {
  const world = await startWorld();
  const { blue } = world;
  const red = world.guild.addMember({ name: 'Owner', owner: true });
  const score = { cleared: 0, stages: 12 };
  expect(await giveUp(blue.inDm(), await setOff(blue.inDm()))).toShow(t('expedition-best-this-week', score));
  expect(await blue.command('expedition')).toShow(t('expedition-best-this-week', score));
  await giveUp(blue, await setOff(blue));
  expect(await blue.command('expedition')).toShow(t('expedition-best-counts', score));
  expect(await ladder(blue)).toShow('#1', 'Blue');
  expect(await ladder(blue)).not.toShow('🥇');
  await red.command('mod remove', { member: blue });
  expect(await blue.command('expedition')).toShow(t('expedition-best-this-week', score));

  await giveUp(red, await setOff(red));
  world.skip(7 * DAY);
  expect(await ladder(red)).not.toShow(t('ladder-expedition-last-week'));
});

test('next week is made in its last hour, and an old one is dropped with any run left in it', async () => {
  const world = await startWorld();
  const { red } = world;
  await setOff(red);
  await keepWeeks(world.app.service);
  expect(await weekIn(world, '2026-W11')).toBeUndefined();
  world.skip(TO_SUNDAY_MIDNIGHT - 1800);
  await world.restart();
  await expect.poll(() => weekIn(world, '2026-W11'), { timeout: 20_000 }).toBeDefined();

  world.skip(31 * DAY);
  await keepWeeks(world.app.service);
  expect(await weekIn(world)).toBeUndefined();
  expect(await weekIn(world, '2026-W11')).toBeDefined();
  expect(await setOff(red)).toShow(t('expedition-attempt', { attempt: 1, attempts: 3 }));
});

test('a week that is already stored is kept, and the next does not repeat its twist', async () => {
  const world = await startWorld();
  const make = async (week) => (await world.app.service.run((action) => ensureWeek(action, week))).value;
  const ahead = await make('2027-W02');
  await world.app.service.run(async ({ transaction }) => {
    transaction.set(expeditionWeeks, '2027-W01', ahead);
    transaction.delete(expeditionWeeks, '2027-W02');
  });
  await world.restart();
  expect((await make('2027-W01')).twist).toBe(ahead.twist);
  expect((await make('2027-W02')).twist).not.toBe(ahead.twist);
});

test('of two processes with different packs, both play the week that was stored first', async () => {
  const world = await startWorld();
  const { service } = world.app;
  const pack = { ...service.pack, species: service.pack.species.slice(20) };
  const other = new GameService({
    tables: TABLES,
    store: service.store,
    pack,
    turnSeconds: 60,
    challengeSeconds: 60,
    report() {},
  });
  const made = await Promise.all([service, other].map((each) => each.run((action) => ensureWeek(action, WEEK))));
  const starters = ({ route }) => route.starters.map(({ species }) => species.name);
  const stored = starters(await weekIn(world));
  expect(made.map(({ value }) => starters(value))).toEqual([stored, stored]);
});

test('the route can be read at every stage', () => {
  for (let cleared = 0; cleared <= 12; cleared++)
    expect(textFlaws(routePicture(t, { stages: 12, cleared, lives: 5, falls: [2], team: [] }))).toEqual([]);
});

test("/trainer shows anyone a member's best of this week, wherever it was played, and not last week's", async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const profile = () => blue.command('trainer', { member: red });
  expect(await profile()).toShow(t('ladder-expedition'), t('trainer-no-score'));
  await giveUp(red.inDm(), await followLine(world, red.inDm(), { to: 2 }));
  expect(await profile()).toShow(t('ladder-expedition'), '2 stages');
  world.skip(7 * DAY);
  expect(await profile()).toShow(t('trainer-no-score'));
});
