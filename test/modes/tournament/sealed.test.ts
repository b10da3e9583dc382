import { expect, test } from 'vitest';
import {
  ATTACK,
  buttonFor,
  CALL_OFF,
  LEAVE,
  offers,
  PLAY,
  RANDOM_LINE,
  REPLAY,
  SEAL,
} from '../../../scripts/buttons.js';
import { startBattle } from '../../../src/engine/battle.js';
import { isLegalLine, sealedSetup } from '../../../src/engine/sealed.js';
import { playOut } from '../../../src/engine/turn.js';
import { tournamentRecords } from '../../../src/modes/tournament/store/tables.js';
import type { Answer, Member } from '../../../src/playground/stand-in/stand-in.js';
import { games } from '../../../src/store/tables/game.js';
import { DAY, erase, run, tap, trainerOf } from '../../game/helpers.js';
import { reasonFor } from '../../support/matchers.js';
import { smallPack } from '../../support/play.js';
import type { World } from '../../support/world.js';
import { exportOf, tapLine } from '../duel/helpers.js';
import {
  championOf,
  create,
  delivered,
  gamesInHand,
  meet,
  pass,
  postsIn,
  pressPlay,
  start,
  startHurriedWorld,
  tournamentsOn,
} from './helpers.js';

const SLOW = { teams: 'dealt', 'round-minutes': 1440 };

const pickerOf = async (member: Member) => (await pressPlay(member)).message;
const filledPicker = async (member: Member) => tap(member, await pickerOf(member), RANDOM_LINE);
const lineOn = (picker) => buttonFor(picker, SEAL).custom_id.split(':').at(-1).split('').map(Number);
const resultsIn = (world: World) => postsIn(world).filter((post) => offers(post, REPLAY));
const namesOf = (pool, line: number[]) => line.map((place) => pool.species[place].name);

const refusalOf = async (answer: Promise<Answer>) => reasonFor(await answer);

/** Seals the line given, or a random one, and returns it. */
async function seal(member: Member, line?: number[]) {
  const picker = line ? await tapLine(member, await pickerOf(member), line) : await filledPicker(member);
  expect(reasonFor(await member.click(picker, SEAL))).toBeUndefined();
  return lineOn(picker);
}

async function changeRecord(world: World, change: (record) => void) {
  await world.app.service.store.transact(async (transaction) => {
    const record = await transaction.get(tournamentRecords, world.guild.id);
    change(record);
    transaction.set(tournamentRecords, world.guild.id, record);
  });
}

test('it is sealed by default only with dealt teams, in Rotate, and rounds of over an hour', async () => {
  const world = await startHurriedWorld();
  for (const [options, kind] of [
    [{ 'round-minutes': 61 }, 'sealed'],
    [{ 'round-minutes': 60 }, 'turns'],
    [{ ...SLOW, teams: 'ranked' }, 'turns'],
    [{ ...SLOW, mode: 'optimise' }, 'turns'],
    [{ ...SLOW, play: 'turns' }, 'turns'],
    [{ play: 'sealed' }, 'sealed'],
  ] as const) {
    await run(world.red, 'tournament create', { name: 'Cup', format: 'swiss', ...options });
    expect((await delivered(world)).play.kind, JSON.stringify(options)).toBe(kind);
    await run(world.red, 'tournament cancel');
    await delivered(world);
    world.skip(10);
  }
  for (const options of [{ teams: 'ranked' }, { teams: 'dealt', mode: 'optimise' }])
    expect(await refusalOf(create(world.red, { play: 'sealed', ...options }))).toBe('tournament-sealed-options');
});

test('with a pack that allows no pool, sealed is refused, and the default and a weekly plan are by turns', async () => {
  const world = await startHurriedWorld({ settings: smallPack() });
  const options = { name: 'Cup', format: 'swiss', 'round-minutes': 1440, 'starts-in': 1, weekly: true };
  expect(await refusalOf(world.red.command('tournament create', { ...options, play: 'sealed' }))).toBe('no-pool');
  await run(world.red, 'tournament create', options);
  expect((await delivered(world)).play.kind).toBe('turns');
  await changeRecord(world, ({ weekly }) => (weekly.plan.play = 'sealed'));
  expect(await pass(world, 7 * DAY)).toMatchObject({
    stage: 'open',
    plan: { play: 'sealed' },
    play: { kind: 'turns' },
  });
});

test('the second seal plays the two lines, and the last ends the round, whose successor has a new pool', async () => {
  const world = await startHurriedWorld();
  const { red, blue, green } = world;
  await start(world, [red, blue, green], { ...SLOW, format: 'swiss' });
  const first = await delivered(world);
  expect(gamesInHand(first)).toEqual([['Red', 'Blue']]);
  expect(await refusalOf(pressPlay(green))).toBe('has-bye');
  const stale = await filledPicker(red);

  const blues = await seal(blue);
  await pass(world, DAY / 2);
  const reds = await seal(red);
  const second = await delivered(world);
  const winner = playOut(startBattle(sealedSetup(first.play.pool, [reds, blues])));
  expect(second.rounds[0][0].result).toEqual({ winner, played: true, missed: [] });
  const [result, nextRound] = postsIn(world).slice(-2);
  expect(result.pinged).toEqual([blue.id]);
  for (const line of [reds, blues]) expect(result).toShow(namesOf(first.play.pool, line).join(' › '));
  expect(nextRound.pinged).toContain(green.id);
  expect((await trainerOf(world, red)).liveBattles ?? []).toEqual([]);

  expect(await refusalOf(red.click(stale, SEAL))).toBe('round-over');
  await pickerOf(green);
  expect((await delivered(world)).play.pool.species).not.toEqual(first.play.pool.species);
});

test('a drawn knockout game goes to the higher seed, whoever sealed first', async () => {
  const world = await startHurriedWorld();
  await start(world, [world.red, world.blue], SLOW);
  await seal(world.red, await seal(world.blue));
  const ended = await delivered(world);
  expect(ended.rounds[0][0].result).toMatchObject({ winner: null, played: true });
  expect(championOf(ended)).toBe('Red');
});

test.each([
  { sealers: ['blue'], champion: 'Blue', missed: [0] },
  { sealers: [], champion: undefined, missed: [0, 1] },
])('at the deadline, if $sealers sealed, the champion is $champion', async ({ sealers, champion, missed }) => {
  const world = await startHurriedWorld();
  await start(world, [world.red, world.blue], SLOW);
  // Coming first and looking counts for nothing.
  const late = await filledPicker(world.red);
  for (const name of sealers) await seal(world[name]);
  const ended = await pass(world, DAY);
  expect(championOf(ended)).toBe(champion);
  expect(ended.rounds[0][0]).toMatchObject({ battle: { kind: 'none' }, result: { played: false, missed } });
  expect(await refusalOf(world.red.click(late, SEAL))).toBe('tournament-over');
});

test('a computer answers at once with a legal line, and only attacks', async () => {
  const world = await startHurriedWorld();
  await start(world, [world.red], { ...SLOW, computers: 1 });
  const mine = await seal(world.red);
  const { rounds, play, stage } = await delivered(world);
  const game = await world.app.service.store.get(games, rounds[0][0].battle.gameId);
  const theirs = game.setup.sides[1].team.map(({ species }) =>
    play.pool.species.findIndex(({ name }) => name === species.name),
  );
  expect(isLegalLine(play.pool, theirs)).toBe(true);
  expect(game.choices[1]).toBe(game.choices[0]);
  expect(rounds[0][0].result.winner).toBe(playOut(startBattle(sealedSetup(play.pool, [mine, theirs]))));
  expect([stage, resultsIn(world).map(({ pinged }) => pinged)]).toEqual(['finished', [[]]]);
});

test('a line is sealed once, must be legal, and two seals together make one battle', async () => {
  const world = await startHurriedWorld();
  const { red, blue } = world;
  await start(world, [red, blue], SLOW);
  const [phone, laptop, blues] = [await filledPicker(red), await filledPicker(red), await filledPicker(blue)];
  const short = buttonFor(phone, SEAL).custom_id.slice(0, -1);
  expect(await refusalOf(red.click(phone, { customId: short }))).toBe('illegal-line');
  await red.click(phone, SEAL);
  expect(await refusalOf(red.click(laptop, SEAL))).toBe('already-sealed');
  expect(await pickerOf(red)).toShow(namesOf((await delivered(world)).play.pool, lineOn(phone)).join(' › '));
  const answers = await Promise.all([blue.click(blues, SEAL), blue.click(blues, SEAL)]);
  expect(answers.filter(reasonFor)).toHaveLength(1);
  await delivered(world);
  expect(resultsIn(world)).toHaveLength(1);
});

test('what an opponent sees or exports is the same whichever line is sealed', async () => {
  const world = await startHurriedWorld();
  const { red, blue } = world;
  await start(world, [red, blue], SLOW);
  const line = await seal(red);
  const { pool } = (await delivered(world)).play;
  const everyName = new RegExp(pool.species.map(({ name }) => name).join('|'));
  expect(JSON.stringify(blue.messages())).not.toMatch(everyName);
  expect((await exportOf(world, red)).tournaments[0].entered[0].matches[0].battle.line).toEqual(namesOf(pool, line));

  async function seenByBlue() {
    const shown = [await run(blue, 'tournament status'), await pickerOf(blue)];
    const pictures = shown.flatMap(({ attachments }) => attachments.map(({ id }) => world.standIn.file(id).data));
    const words = shown.map(({ content, embeds, components }) => [content, embeds[0].description, components]);
    return { words, pictures, exported: (await exportOf(world, blue)).tournaments };
  }
  const before = await seenByBlue();
  await changeRecord(world, ({ latest }) => latest.rounds[0][0].battle.line.reverse());
  world.skip(3600);
  expect(await seenByBlue()).toEqual(before);
});

const WAYS_OUT = {
  leaves: async ({ blue }: World) => tap(blue, await run(blue, 'tournament status'), LEAVE, LEAVE),
  'is disqualified': ({ red, blue }: World) => run(red, 'tournament disqualify', { member: blue }),
  'is banned': ({ guild, blue }: World) =>
    run(guild.addMember({ name: 'Mod', owner: true }), 'mod ban', { member: blue }),
  'erases their data': ({ blue }: World) => erase(blue),
};

test.each(Object.keys(WAYS_OUT))('whoever seals and then %s loses, and their line is deleted', async (way) => {
  const world = await startHurriedWorld();
  await start(world, [world.blue, world.green], SLOW);
  await seal(world.blue);
  const picker = await filledPicker(world.green);
  await WAYS_OUT[way](world);
  const ended = await delivered(world);
  expect([championOf(ended), ended.rounds[0][0].battle]).toEqual(['Green', { kind: 'none' }]);
  expect(await refusalOf(world.green.click(picker, SEAL))).toBe('tournament-over');
  expect(resultsIn(world)).toEqual([]);
});

test('cancelling deletes the lines that wait', async () => {
  const world = await startHurriedWorld();
  await start(world, [world.red, world.blue], SLOW);
  await seal(world.blue);
  await tap(world.red, await run(world.red, 'tournament cancel'), CALL_OFF);
  expect((await tournamentsOn(world)).latest.rounds[0][0].battle).toEqual({ kind: 'none' });
});

test('where the bot cannot post, the answer to the last seal is the result', async () => {
  const world = await startHurriedWorld();
  await start(world, [world.red, world.blue], SLOW);
  await changeRecord(world, ({ latest }) => (latest.silenced = true));
  await seal(world.blue);
  const answer = await world.red.click(await filledPicker(world.red), SEAL);
  expect([offers(answer.message, REPLAY), answer.pinged]).toEqual([true, [world.blue.id]]);
});

test('in a round by turns, whoever moved first is pinged once, when their clock starts', async () => {
  const world = await startHurriedWorld();
  const { red, blue } = world;
  await start(world, [red, blue], { 'round-minutes': 1440 });
  const battle = await tap(blue, await meet(world, red, blue), ATTACK);
  await pass(world, DAY / 2);
  const before = postsIn(world).length;
  const second = await tap(red, battle, ATTACK);
  await delivered(world);
  const [call] = postsIn(world).slice(before);
  expect(call.pinged).toEqual([blue.id]);
  expect(call.content).toContain(battle.id);
  await tap(red, await tap(blue, second, ATTACK), ATTACK);
  await delivered(world);
  expect(postsIn(world).slice(before)).toHaveLength(1);
  expect(offers(await tap(blue, call, PLAY), ATTACK)).toBe(true);
});
