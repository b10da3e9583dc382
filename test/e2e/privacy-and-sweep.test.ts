import { expect, test } from 'vitest';
import {
  ACCEPT,
  ATTACK,
  AUTO,
  CLIMB,
  DISMISS,
  LOG,
  offers,
  REMATCH,
  RETRY,
  REVIEW,
  SPECIAL,
} from '../../scripts/buttons.js';
import type { RiskGame } from '../../src/model/game.js';
import { type Member, textOf } from '../../src/playground/stand-in/stand-in.js';
import {
  allRows,
  bothPress,
  DAY,
  erase,
  gameOf,
  pickRanked,
  run,
  solveDaily,
  tap,
  trainerOf,
} from '../game/helpers.js';
import { closes, ends, recordOf } from '../support/facts.js';
import { pickTeam, shows, startBattle } from '../support/play.js';
import { startWorld, type World } from '../support/world.js';

async function exported(world: World, member: Member) {
  const answer = await member.command('privacy export');
  expect(answer.private).toBe(true);
  const file = JSON.parse(world.standIn.file(answer.message!.attachments[0]!.id)!.data.toString());
  return { ...file, exportedAt: undefined };
}

async function rowsByTable(world: World) {
  const counts: Record<string, number> = {};
  for (const table of (await allRows(world)).map(({ key }) => key.split(':')[0]!))
    counts[table] = (counts[table] ?? 0) + 1;
  return counts;
}

test("an export holds the caller's data, and no secret of a live game", async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  expect(await exported(world, green)).toMatchObject({ userId: green.id, trainer: null, games: [] });
  expect(await allRows(world)).toEqual([]);

  await pickRanked(red, 'Lapras');
  const finished = await gameOf(world, await startBattle(world, red, blue, { play: 'instant' }));
  const risk = await gameOf<RiskGame>(world, await tap(blue, await run(red, 'risk', { opponent: blue }), ACCEPT));
  const battle = await startBattle(world, red, blue);
  const before = await exported(world, red);
  expect(before.trainer).toEqual(await trainerOf(world, red));
  expect(before.trainer.rankedTeam).toEqual(['Lapras']);
  expect(Object.keys(before.ladders)).toEqual([world.guild.id]);
  expect(before.games).toHaveLength(3);
  expect(before.games[0]).toMatchObject({ seed: finished.seed, choices: finished.choices });
  for (const { seed } of [risk, await gameOf(world, battle)]) expect(JSON.stringify(before)).not.toContain(seed);

  await tap(blue, battle, SPECIAL);
  expect(await exported(world, red)).toEqual(before);
  expect((await exported(world, blue)).games[2].pending).toEqual(['hidden', 'S']);
});

test('deleting forfeits live games and leaves no trace, while everyone else keeps what is theirs', async () => {
  const world = await startWorld();
  const { blue, green, guild, standIn } = world;
  const leaver = guild.addMember({ name: 'Wanderer' });
  const away = standIn.addGuild().addMember({ name: 'Wanderer', id: leaver.id, nick: 'Wanderer Abroad' });
  await pickTeam(leaver, ...Array(6).fill('Mewtwo'));
  let climb = await run(away, 'tower climb');
  while (offers(climb, CLIMB)) climb = await tap(away, climb, CLIMB);
  await solveDaily(world, leaver);
  await leaver.command('risk', { play: 'turns' });
  await pickRanked(leaver, 'Magikarp');
  await pickRanked(blue, 'Zapdos');
  const ranked = await bothPress(leaver, blue, await startBattle(world, leaver, blue, { ranked: true }), ATTACK);
  await tap(blue, await tap(blue, ranked, REVIEW, RETRY), AUTO);
  const sent = await run(leaver, 'challenge', { opponent: green });
  const received = await run(green, 'risk', { opponent: leaver });
  const borrowed = await run(green, 'practice', { rival: leaver, difficulty: 'easy' });
  const draft = await tap(blue, await run(leaver, 'risk', { opponent: blue }), ACCEPT);
  const live = await startBattle(world, blue, leaver);
  for (const game of ['pokemon', 'tower', 'daily'])
    expect((await blue.command('ladder', { game })).text).toContain('Wanderer');

  await tap(leaver, await run(leaver, 'privacy delete'), DISMISS);
  expect(await trainerOf(world, leaver)).toBeDefined();
  await erase(leaver);
  for (const [message, text] of [
    [live, '**Blue** wins: **A former trainer** forfeited'],
    [draft, '**Blue** wins: **A former trainer** forfeited'],
    [sent, 'cancelled'],
    [received, 'declined'],
    [borrowed, 'A former trainer'],
  ] as const) {
    expect(textOf(await shows(world, message, text))).not.toMatch(new RegExp(`Wanderer|${leaver.id}`));
  }
  const traces = (await allRows(world)).filter(({ key, value }) =>
    new RegExp(`Wanderer|${leaver.id}`).test(key + value),
  );
  expect(traces).toEqual([]);

  const history = await run(blue, 'battle history');
  expect(textOf(history).match(/Beat \*\*A former trainer/g)).toHaveLength(3);
  expect((await blue.click((await blue.select(history, '2 · Beat A former trainer')).message!, LOG)).text).toContain(
    'No dice were rolled',
  );
  expect((await blue.click(ranked, LOG)).text).toContain('**A former trainer** against');
  expect((await blue.click(ranked, REVIEW)).text).toMatch(/You won[^]*A former trainer/);
  expect(await blue.click(ranked, REMATCH)).toBeRefused('opponent-gone');
  expect((await blue.command('ladder')).text).toMatch(/🥇 \*\*Blue\*\* · 1105.*\nYour place: 1 of 1/);
  expect(await recordOf(world, blue)).toEqual([2, 0, 0]);
  expect(textOf(await tap(green, borrowed, AUTO))).toContain('wins');
  expect(await leaver.click(ranked, REVIEW)).toBeRefused('spectator');
  expect((await leaver.command('practice')).text).toContain('had no team');
});

test('a full game index drops its oldest game, but never the live battle or a game of another kind', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const shared = await startBattle(world, red, blue, { play: 'instant' });
  const live = await run(red, 'practice', { difficulty: 'easy' });
  const oldest = await run(red, 'risk', { budget: 1 });
  for (let game = 0; game < 28; game++) await red.command('risk', { budget: 1 });
  const full = await rowsByTable(world);
  expect(full.game).toBe(31);
  expect((await red.click(oldest, LOG)).text).toContain('Risk log');

  for (let game = 0; game < 5; game++) await red.command('risk', { budget: 1 });
  expect(await rowsByTable(world)).toEqual(full);
  expect(await red.click(oldest, LOG)).toBeRefused('game-gone');
  expect((await red.click(shared, LOG)).text).toContain('**Red** against');
  expect((await red.click(live, AUTO)).text).toMatch(/wins in|draw/);
});

test('month after month, the sweep leaves only what belongs to the players', async () => {
  const world = await startWorld();
  const { red, blue, green, guild } = world;
  async function after(seconds: number) {
    await world.stop();
    world.skip(seconds);
    await world.restart();
  }
  for (let month = 1; month <= 2; month++) {
    const finished = await startBattle(world, red, blue, { play: 'instant' });
    const ignored = await run(red, 'challenge', { opponent: guild.addMember({ name: 'Bystander' }) });
    const abandoned = await startBattle(world, blue, green);
    await solveDaily(world, red);
    await blue.command('daily');
    await green.command('risk', { play: 'turns' });

    await after(29 * DAY);
    await closes(world, ignored);
    // The restart gave that battle one more turn's time.
    world.skip(91);
    await green.command('trainer');
    await ends(world, abandoned);
    expect(JSON.stringify(await allRows(world))).not.toContain('Bystander');
    expect((await red.click(finished, LOG)).text).toContain('**Red** against');

    await after(2 * DAY);
    // The two rankings are the streak boards for the day of Red's latest solve and the day after.
    await expect.poll(() => rowsByTable(world), { timeout: 10_000 }).toEqual({ trainer: 3, standing: 3, ranking: 2 });
    expect(await red.click(finished, LOG)).toBeRefused('game-gone');
    const { wins, losses, draws } = (await trainerOf(world, blue))!.record;
    expect(wins + losses + draws).toBe(2 * month);
  }
});
