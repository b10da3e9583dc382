import { expect, test } from 'vitest';
import { ATTACK, AUTO, hasEnded, JOIN, LAST, LEAVE, offers, PLAY, STANDINGS } from '../../../scripts/buttons.js';
import { textOf } from '../../../src/playground/stand-in/stand-in.js';
import { standings } from '../../../src/store/tables/ladder.js';
import { gameIdOf, gameOf, pickRanked, run, tap, trainerOf } from '../../game/helpers.js';
import { battleOn, ends } from '../../support/facts.js';
import { t } from '../../support/phrases.js';
import { expectRefusal, smallPack, startBattle } from '../../support/play.js';
import {
  announcementOf,
  beat,
  championOf,
  delivered,
  gamesInHand,
  getUnderWay,
  meet,
  open,
  pass,
  postsIn,
  pressPlay,
  ROUND_SECONDS,
  start,
  startHurriedWorld,
} from './helpers.js';

const pingedBy = (message) => new Set(message.pinged);
const idsOf = (...members) => new Set(members.map(({ id }) => id));

test('a knockout of three, from Join to the champion, pings only those who have a game', async () => {
  const world = await startHurriedWorld();
  const { red, blue, green } = world;
  const announcement = await start(world, [red, blue, green], { teams: 'dealt' });
  expect(announcement).toShow(t('tournament-semi-finals'), 'Red', 'Blue', 'Green');
  expect(pingedBy(postsIn(world).at(-1))).toEqual(idsOf(blue, green));
  await expectRefusal(world, () => red.click(announcement, PLAY), 'has-bye');

  expect((await green.click(announcement, PLAY)).private).toBe(true);
  await green.click(announcement, PLAY);
  await blue.click(announcement, PLAY);
  await delivered(world);
  const battle = postsIn(world).at(-1);
  expect(battle.pinged).toEqual([green.id]);
  expect(await battleOn(world, battle)).toMatchObject({ names: ['Blue', 'Green'], dealt: true, turns: 0 });
  const again = await tap(green, announcement, PLAY);
  expect([gameIdOf(again), again.pinged]).toEqual([gameIdOf(battle), []]);

  await tap(green, await tap(blue, battle, AUTO), AUTO);
  const { winner } = await battleOn(world, await ends(world, again));
  const [finalist, loser] = winner === 'Green' ? [green, blue] : [blue, green];
  await delivered(world);
  expect(pingedBy(postsIn(world).at(-1))).toEqual(idsOf(red, finalist));
  await expectRefusal(world, () => loser.click(announcement, PLAY), 'out-of-tournament');

  await beat(world, red, finalist);
  expect(postsIn(world).at(-1)).toShow(t('tournament-champion', { player: '**Red**' }));
  expect(postsIn(world).at(-1).pinged).toEqual([red.id]);
  expect(offers(await announcementOf(world), PLAY)).toBe(false);
  expect(await run(green, 'tournament history')).toShow('Red', 'Cup');
  expect((await trainerOf(world, red)).collection.progress.champion).toBe(1);
  const played = await trainerOf(world, finalist);
  expect([played.pokemon, played.pokedex, played.collection.progress.champion]).toEqual([{}, [], undefined]);
  expect((await world.app.service.store.get(standings, `${world.guild.id}:${finalist.id}`)).pokemon).toBeUndefined();
});

test('in a Swiss of three, everyone meets everyone and has one bye', async () => {
  const world = await startHurriedWorld();
  const members = { Red: world.red, Blue: world.blue, Green: world.green };
  const strongestFirst = ['Green', 'Red', 'Blue'];
  await start(world, Object.values(members), { format: 'swiss' });
  const met = [];
  for (let round = 0; round < 3; round++) {
    const [pair] = gamesInHand(await delivered(world));
    const [winner, loser] = strongestFirst.filter((name) => pair.includes(name));
    expect(pingedBy(postsIn(world).at(-1))).toEqual(idsOf(members[winner], members[loser]));
    met.push(`${winner}>${loser}`);
    await beat(world, members[winner], members[loser]);
  }
  expect(met.toSorted()).toEqual(['Green>Blue', 'Green>Red', 'Red>Blue']);
  // Points with the bye, and the opponents' points. The bye adds a player's own points to those, up to 1½.
  expect(await announcementOf(world)).toShow('Green', 'Green', 3, '(4.5)', 'Red', 2, '(5.5)', 'Blue', 1, '(6)');
});

test('a knockout seeds by rating, plays ranked teams in the chosen mode, and gives a draw to the higher seed', async () => {
  const roster = ['Glass,Fire,1,50,1,5,Glass', 'Cinder,Fire,20,22,10,8,Cinder'];
  const world = await startHurriedWorld({ settings: smallPack({ roster, rules: { teamLimit: 1 } }) });
  const { red, blue } = world;
  await pickRanked(blue, 'Cinder');
  await pickRanked(red, 'Glass');
  await tap(blue, await tap(red, await startBattle(world, red, blue, { ranked: true }), AUTO), AUTO);
  await pickRanked(blue, 'Glass');
  await start(world, [red, blue], { mode: 'set' });
  const battle = await meet(world, red, blue);
  expect((await gameOf(world, battle)).setup.mode).toBe('set');
  expect(await battleOn(world, battle)).toMatchObject({ names: ['Blue', 'Red'], lines: [['Glass'], ['Glass']] });
  const ended = await tap(blue, await tap(red, battle, ATTACK), ATTACK);
  expect((await battleOn(world, ended)).winner).toBeNull();
  expect(ended).toShow(t('tournament-battle-through', { player: '**Blue**' }));
  expect(championOf(await delivered(world))).toBe('Blue');
});

test.each([
  { came: ['blue'], moved: undefined, champion: 'Blue' },
  { came: ['blue', 'red'], moved: undefined, champion: 'Blue' },
  { came: ['blue', 'red'], moved: 'blue', champion: 'Blue' },
  { came: ['blue', 'red'], moved: 'red', champion: 'Red' },
  { came: [], moved: undefined, champion: undefined },
])('at the deadline, if $came came and $moved moved, the winner is $champion', async ({ came, moved, champion }) => {
  const world = await startHurriedWorld({ tickMs: 0 });
  await start(world, [world.red, world.blue], { 'round-minutes': 5 });
  for (const name of came) await pressPlay(world[name]);
  await delivered(world);
  const battle = postsIn(world).find((message) => offers(message, ATTACK));
  if (moved) await tap(world[moved], battle, ATTACK);
  // Longer than a turn, whose clock has not started.
  expect((await pass(world, 299)).stage).toBe('running');
  const tournament = await pass(world, 1);
  expect([tournament.stage, championOf(tournament)]).toEqual(['finished', champion]);
  if (battle) expect((await battleOn(world, await ends(world, battle))).winner).toBe(champion);
});

test('a battle that is under way outlasts the deadline, under its turn clock', async () => {
  const world = await startHurriedWorld({ tickMs: 0 });
  await start(world, [world.red, world.blue]);
  await pass(world, ROUND_SECONDS - 10);
  const battle = await getUnderWay(world, world.red, world.blue);
  expect(await pass(world, 89)).toMatchObject({ stage: 'running', clock: { kind: 'overtime' } });
  expect(await battleOn(world, battle)).toMatchObject({ turns: 1 });
  const tournament = await pass(world, 1);
  expect(await ends(world, battle)).toShow(t('result-void'));
  expect(tournament.outcome).toEqual({ kind: 'no-champion' });
});

test('checking in at the last moment and moving at once steals no win: the other gets a turn', async () => {
  const world = await startHurriedWorld({ tickMs: 0 });
  const { red, blue } = world;
  await start(world, [red, blue]);
  await pressPlay(red);
  await pass(world, ROUND_SECONDS - 2);
  const battle = await tap(blue, await meet(world, red, blue), ATTACK);
  expect(await pass(world, 2)).toMatchObject({ stage: 'running', clock: { kind: 'overtime' } });
  await pass(world, 89);
  expect(await battleOn(world, await tap(red, battle, ATTACK))).toMatchObject({ turns: 1 });
});

test.each([
  { early: 60, moved: 'blue', turnsPlayed: false },
  { early: 59, moved: 'blue', turnsPlayed: true },
  { early: 59, moved: 'red', turnsPlayed: false },
])('a battle begun $early s before the deadline, in which only $moved moves, ends', async (given) => {
  const world = await startHurriedWorld({ tickMs: 0 });
  await start(world, [world.red, world.blue]);
  await pass(world, ROUND_SECONDS - given.early);
  const battle = await tap(world[given.moved], await meet(world, world.red, world.blue), ATTACK);
  for (const seconds of [given.early, 90, 90]) await pass(world, seconds);
  const { stage, rounds } = await delivered(world);
  // Where the turn clock starts, both leave the battle to it, and it is void.
  expect([stage, rounds[0][0].result.missed]).toEqual(['finished', given.turnsPlayed ? [0, 1] : []]);
  const { winner } = await battleOn(world, await ends(world, battle));
  if (!given.turnsPlayed) expect(winner.toLowerCase()).toBe(given.moved);
});

test('with only a name and a format, teams are dealt for Rotate', async () => {
  const world = await startHurriedWorld();
  await start(world, [world.red, world.blue], { teams: undefined });
  const { purpose, setup } = await gameOf(world, await meet(world, world.red, world.blue));
  expect([purpose.dealt, setup.mode]).toEqual([true, 'rotate']);
});

test('whoever misses two rounds is dropped, and no longer pinged', async () => {
  const world = await startHurriedWorld();
  const { red, blue, green } = world;
  const gold = world.guild.addMember({ name: 'Gold' });
  await start(world, [red, blue, green, gold], { format: 'swiss' });
  const present = { Red: red, Blue: blue, Green: green };
  for (let round = 0; round < 2; round++) {
    const games = gamesInHand(await delivered(world));
    expect(games.flat()).toContain('Gold');
    for (const pair of games) {
      const [one, other] = pair.flatMap((name) => present[name] ?? []);
      await (other ? beat(world, one, other) : pressPlay(one));
    }
    await pass(world, ROUND_SECONDS);
  }
  expect(gamesInHand(await delivered(world)).flat()).toHaveLength(2);
  expect(gold.notifications()).toHaveLength(2);
  expect(await pressPlay(gold)).toBeRefused('out-of-tournament');
});

test.each(['swiss', 'knockout'])('one member plays a whole %s against computers', async (format) => {
  const world = await startHurriedWorld();
  const { red } = world;
  await start(world, [red], { format, computers: 3 });
  let [battles, wins] = [0, 0];
  while ((await delivered(world)).stage === 'running') {
    const ended = await tap(red, (await pressPlay(red)).message, AUTO);
    expect(hasEnded(ended)).toBe(true);
    const { winner } = await battleOn(world, ended);
    battles++;
    if (winner === 'Red' || (winner === null && format === 'knockout')) wins++;
  }
  expect(battles).toBe(format === 'swiss' ? 3 : Math.min(2, wins + 1));
  expect((await delivered(world)).outcome.kind === 'champion').toBe(wins > 0);
});

test.each(['swiss', 'knockout'])(
  "in a large %s, status opens at the page with the reader's own game",
  async (format) => {
    const world = await startHurriedWorld();
    await start(world, [world.red], { format, computers: 39 });
    const [{ description }] = (await run(world.red, 'tournament status')).embeds;
    expect(description).toContain(t('tournament-pairing-waiting', { one: 'Red', other: '🤖' }));
  },
);

test('where only computers won, there is no champion', async () => {
  const world = await startHurriedWorld();
  await start(world, [world.red], { computers: 3 });
  expect(await pass(world, ROUND_SECONDS)).toMatchObject({ outcome: { kind: 'no-champion' } });
  expect(postsIn(world).at(-1)).toShow(t('tournament-no-champion'));
  expect(await run(world.red, 'tournament history')).toShow(t('tournament-past-unwon', { name: 'Cup' }));
});

test('where neither finalist comes, there is no champion', async () => {
  const world = await startHurriedWorld();
  await start(world, [world.red, world.blue, world.green]);
  await beat(world, world.blue, world.green);
  expect(await pass(world, ROUND_SECONDS)).toMatchObject({ outcome: { kind: 'no-champion' } });
  expect(postsIn(world).at(-1)).toShow(t('tournament-no-champion-left'));
});

test('leaving is free before the start, and asks first after it', async () => {
  const world = await startHurriedWorld();
  const { red, blue, green } = world;
  const announcement = await open(world, [red, blue, green]);
  expect(await red.click(announcement, JOIN)).toBeRefused('already-entered');
  expect(await tap(green, announcement, LEAVE)).not.toShow('Green');
  expect(await green.click(announcement, LEAVE)).toBeRefused('not-entered');
  await red.command('tournament start');
  expect(await green.click(announcement, JOIN)).toBeRefused('tournament-started');
  expect(await pressPlay(green)).toBeRefused('not-entered');

  const battle = await getUnderWay(world, red, blue);
  const question = await tap(red, announcement, LEAVE);
  expect((await delivered(world)).stage).toBe('running');
  await tap(red, question, LEAVE);
  expect((await battleOn(world, await ends(world, battle))).winner).toBe('Blue');
  expect(championOf(await delivered(world))).toBe('Blue');
  expect(await green.click(announcement, JOIN)).toBeRefused('tournament-over');
});

test.each(['swiss', 'knockout'])("a %s of 64 with hostile names stays within Discord's limits", async (format) => {
  const world = await startHurriedWorld({ tickMs: 20, settings: { pictures: true } });
  const crowd = Array.from({ length: 64 }, (_, index) =>
    world.guild.addMember({ name: `@everyone [a](b) ${index}`.padEnd(32, '*_') }),
  );
  const name = `@here <@${world.red.id}> `.padEnd(50, '|*');
  const announcement = await open(world, crowd, { format, name, computers: 9 });
  expect(await world.blue.click(announcement, JOIN)).toBeRefused('tournament-full');
  await world.red.command('tournament start');
  expect((await delivered(world)).players.filter(({ ai }) => ai)).toEqual([]);
  const round = postsIn(world).at(-1);
  expect(pingedBy(round)).toEqual(idsOf(...crowd));
  const own = await tap(crowd[40], round, STANDINGS);
  expect(own.embeds[0].description).toShow(40);
  expect(await tap(crowd[0], await run(crowd[0], 'tournament status'), LAST)).toShow(
    t('page-of', { page: 8, pages: 8 }),
  );
  expect(textOf(own)).not.toMatch(/\[a\]\(b\)|\*_\*/);
  expect(world.red.notifications()).toEqual([]);
});

test("the announcement keeps the tournament's language, whoever presses Join", async () => {
  const world = await startHurriedWorld();
  const announcement = await open(world, []);
  world.blue.setLocale('fr');
  expect(await tap(world.blue, announcement, JOIN)).toShow(t('tournament-starts-by-hand'), 'Blue');
});
