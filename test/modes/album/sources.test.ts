import { expect, test } from 'vitest';
import { ATTACK, AUTO, offers, REMATCH } from '../../../scripts/buttons.js';
import { albums } from '../../../src/modes/album/store/tables.js';
import { type Message, textOf } from '../../../src/playground/stand-in/stand-in.js';
import { bothPress, erase, gameIdOf, gameOf, playOut, run, solutionOn, solveDaily, tap } from '../../game/helpers.js';
import { battleOn } from '../../support/facts.js';
import { expectRefusal, forfeit, pickTeam, startBattle } from '../../support/play.js';
import { startWorld } from '../../support/world.js';
import { answerDuel, sendDuel } from '../duel/helpers.js';
import { FIGHT as FIGHT_STAGE, nth, setOff, weekIn } from '../expedition/helpers.js';
import { FIGHT, picker, startGymWorld } from '../gym/helpers.js';
import { meet, start, startHurriedWorld } from '../tournament/helpers.js';
import { CATCH, CATCH_ONE, formsOf, gameWon, practise } from './helpers.js';

const hasCatch = (message: Message) => offers(message, CATCH);

/** Red cannot lose to Blue. */
async function unevenWorld() {
  const world = await startWorld({ tickMs: 1000 });
  await pickTeam(world.red, 'Mewtwo');
  await pickTeam(world.blue, 'Magikarp');
  return world;
}

test("practice offers Catch, but not a retry of it, nor a rival's team", async () => {
  const world = await unevenWorld();
  const { red, blue } = world;
  const won = await practise(red);
  expect(hasCatch(won)).toBe(true);
  const begun = await red.click(won, { customId: `retry:${gameIdOf(won)}:1` });
  for (const other of [await playOut(red, begun.message), await practise(red, { rival: blue })]) {
    expect(await battleOn(world, other)).toMatchObject({ winner: 'Red' });
    expect(hasCatch(other)).toBe(false);
    await expectRefusal(
      world,
      () => red.click(other, { customId: `catch-one:${gameIdOf(other)}:0` }),
      'not-your-catch',
    );
  }
});

test("a rival's team stays out of reach once the rival is erased", async () => {
  const world = await unevenWorld();
  const battle = await run(world.red, 'practice', { rival: world.blue });
  await erase(world.blue);
  const won = await playOut(world.red, battle);
  expect(await battleOn(world, won)).toMatchObject({ winner: 'Red' });
  expect(hasCatch(won)).toBe(false);
});

test("a friend's own team, or their pick in a sealed duel, offers none", async () => {
  const world = await unevenWorld();
  const { red, blue } = world;
  const own = await bothPress(red, blue, await startBattle(world, red, blue), AUTO);
  for (const result of [own, await answerDuel(world, blue, await sendDuel(world, red))]) {
    expect((await gameOf(world, result)).result.winner).not.toBeNull();
    expect(hasCatch(result)).toBe(false);
  }
});

test('a dealt team is offered to the winner alone, and never after a forfeit', async () => {
  const world = await unevenWorld();
  const { red, blue } = world;
  const begun = await bothPress(red, blue, await startBattle(world, red, blue, { teams: 'dealt' }), ATTACK);
  const givenUp = await forfeit(world, blue, begun);
  expect([offers(givenUp, REMATCH), hasCatch(givenUp)]).toEqual([true, false]);

  const played = await bothPress(red, blue, await startBattle(world, red, blue, { teams: 'dealt' }), AUTO);
  const [winner, loser] = (await gameWon(world, played)).result.winner === 0 ? [red, blue] : [blue, red];
  await expectRefusal(world, () => loser.click(played, CATCH), 'not-your-catch');
  await tap(winner, played, CATCH, CATCH_ONE);
  expect(await formsOf(world, winner)).toHaveLength(1);
});

test.each([
  ['dealt', true],
  ['ranked', false],
])('a tournament with %s teams offers Catch: %s', async (teams, isOffered) => {
  const world = await startHurriedWorld();
  const { red, blue, green } = world;
  await start(world, [red, blue, green, world.guild.addMember({ name: 'Gold' })], { teams });
  expect(hasCatch(await bothPress(blue, green, await meet(world, blue, green), AUTO))).toBe(isOffered);
});

test("today's puzzle and the expedition offer it with nothing said in public, and an earlier puzzle does not", async () => {
  const world = await startWorld({ tickMs: 1000 });
  const { red, blue } = world;
  await tap(red, await solveDaily(world, red), CATCH, CATCH_ONE);

  await run(red, 'expedition');
  const { starters, legs } = (await weekIn(world)).line;
  let stage = await setOff(red, starters);
  for (const place of legs[0].order.slice(0, -1)) stage = await nth(red, stage, place);
  await tap(red, stage, FIGHT_STAGE, CATCH, CATCH_ONE);
  expect((await world.app.service.store.get(albums, red.id)).caught.count).toBe(2);
  expect(blue.messages().map(textOf)).toEqual([]);

  const date = '2026-03-01';
  const earlier = await playOut(red, await run(red, 'daily', { date }), await solutionOn(world, date));
  expect([offers(earlier, /^puzzle-of:today/), hasCatch(earlier)]).toEqual([true, false]);
}, 60_000);

test('so does a lesson', async () => {
  const { red } = await startWorld();
  expect(hasCatch(await playOut(red, await run(red, 'learn')))).toBe(true);
});

test("a gym offers a computer's team, and not a member's", async () => {
  const { red, blue } = await startGymWorld();
  expect(hasCatch(await tap(red, await picker(red, 'set', 'Knight'), FIGHT))).toBe(true);
  const taken = await blue.click(await picker(blue, 'set', 'Titan'), FIGHT);
  expect([taken.message.content.includes(red.id), hasCatch(taken.message)]).toEqual([true, false]);
});
