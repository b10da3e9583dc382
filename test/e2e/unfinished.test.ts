import { expect, test } from 'vitest';
import { ATTACK, AUTO, NEXT, offers, PUZZLE, REMATCH, REPLAY, RETRY, SPECIAL, turnOn } from '../../scripts/buttons.js';
import { games } from '../../src/store/tables/game.js';
import { DAY, erase, gameIdOf, gameOf, playOut, run, solutionOn, tap } from '../game/helpers.js';
import { BY_TURNS, CONTINUE, runOf, setOff, WEEK } from '../modes/expedition/helpers.js';
import { reasonFor } from '../support/matchers.js';
import { streak, t } from '../support/phrases.js';
import { expectRefusal, pickTeam, storedRows } from '../support/play.js';
import { startWorld } from '../support/world.js';

const RESUME = /^resume:/;
const INSTEAD = /^\w+-instead:/;
const LEAVE_RUN = /^expedition-leave:/;
const stored = (world, id) => world.app.service.store.get(games, id);

test('/practice with any other option offers both battles in private, and changes nothing', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  await pickTeam(blue, 'Squirtle');
  const id = gameIdOf(await run(red, 'practice'));
  const before = await storedRows(world);
  for (const options of [{ difficulty: 'easy' }, { mode: 'set' }, { rival: blue }, { teams: 'dealt' }]) {
    const offer = await red.command('practice', options);
    expect([offer.private, offers(offer.message, INSTEAD), gameIdOf(offer.message)]).toEqual([true, true, id]);
  }
  expect(await storedRows(world)).toEqual(before);
  expect(gameIdOf(await tap(red, await run(red, 'practice', { difficulty: 'easy' }), RESUME))).toBe(id);
  expect(reasonFor(await red.command('practice'))).toBe('resumed');
});

test('choosing the new practice forfeits the old one once, and keeps every option', async () => {
  const world = await startWorld();
  const { red, guild } = world;
  const rival = guild.addMember({ name: `a:${'Ж'.repeat(30)}` });
  await pickTeam(rival, 'Squirtle');
  const old = gameIdOf(await run(red, 'practice'));
  const offer = await run(red, 'practice', { difficulty: 'easy', criterion: 'defence', rival });
  const [first, second] = [await tap(red, offer, INSTEAD), await tap(red, offer, INSTEAD)];
  expect(gameIdOf(second)).toBe(gameIdOf(first));
  expect((await stored(world, old)).result).toMatchObject({ winner: 1, forfeit: true });
  expect(await gameOf(world, first)).toMatchObject({
    setup: { mode: 'optimise', criterion: 'defence' },
    seats: [{}, { userId: rival.id, name: `a∶${'Ж'.repeat(30)}`, ai: { difficulty: 'easy' } }],
  });

  const hopeless = await run(red, 'practice', { rival: world.green });
  await expectRefusal(world, () => red.click(hopeless, INSTEAD), 'rival-has-no-team');
});

test('Retry from here and Rematch never open some other unfinished battle', async () => {
  const world = await startWorld();
  const { red } = world;
  const ended = await tap(red, await run(red, 'practice', { difficulty: 'easy' }), SPECIAL, SPECIAL, AUTO);
  const replay = await tap(red, ended, REPLAY);
  const old = gameIdOf(await tap(red, replay, RETRY));
  const wanted = await tap(red, replay, NEXT, NEXT, RETRY, INSTEAD);
  expect(turnOn(wanted)).toBeGreaterThan(1);
  expect((await stored(world, old)).result.forfeit).toBe(true);

  const other = await tap(red, await run(red, 'practice', { difficulty: 'easy' }), SPECIAL, SPECIAL, AUTO, REPLAY);
  expect(offers(await tap(red, other, NEXT, NEXT, RETRY), INSTEAD)).toBe(true);

  await red.command('practice', { difficulty: 'normal' });
  const again = await gameOf(world, await tap(red, ended, REMATCH, INSTEAD));
  expect(again.seats[1].ai.difficulty).toBe('easy');
});

test('a rematch against the team of someone who has been erased is refused', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  await pickTeam(blue, 'Squirtle');
  const ended = await tap(red, await run(red, 'practice', { difficulty: 'easy', rival: blue }), AUTO);
  await erase(blue);
  expect(await red.click(ended, REMATCH)).toBeRefused('rival-gone');
});

test("just after midnight, Start over and Try again keep to yesterday's puzzle, which still counts", async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  const begun = await tap(red, await run(red, 'daily'), ATTACK);
  const [lost, late] = [await playOut(blue, await run(blue, 'daily')), await playOut(green, await run(green, 'daily'))];
  world.skip(12 * 3600 + 300);
  expect(offers((await red.click(begun, { customId: 'puzzle' })).message, /^puzzle-of:2026-03-02:false/)).toBe(true);
  const solution = await solutionOn(world, '2026-03-02');
  for (const [member, message] of [
    [red, begun],
    [blue, lost],
  ]) {
    const restarted = await tap(member, message, PUZZLE);
    expect([turnOn(restarted), (await gameOf(world, restarted)).purpose.date]).toEqual([1, '2026-03-02']);
    expect(await playOut(member, restarted, solution)).toShow(t('daily-solved-in', { attempts: 2 }), streak(1));
  }
  world.skip(1800);
  expect(await tap(green, late, PUZZLE)).toShow(t.date('2026-03-02'), t('daily-earlier'));
});

test("a run left from an earlier week can be resumed, or ended for this week's expedition", async () => {
  const world = await startWorld();
  const { red } = world;
  const battle = gameIdOf(await tap(red, await setOff(red), BY_TURNS));
  world.skip(7 * DAY);
  const offer = await run(red, 'expedition');
  expect(offer).toShow(t('expedition-left-over', { week: WEEK, stage: 1 }));
  expect(gameIdOf(await tap(red, offer, CONTINUE))).toBe(battle);
  expect(await tap(red, offer, LEAVE_RUN)).toShow('2026-W11', t('expedition-attempt', { attempt: 1, attempts: 3 }));
  expect((await stored(world, battle)).result.forfeit).toBe(true);

  await setOff(red);
  await red.click(offer, LEAVE_RUN);
  expect(await runOf(world, red)).toMatchObject({ week: '2026-W11', attempt: 1 });
  expect((await runOf(world, red)).outcome).toBeUndefined();
});
