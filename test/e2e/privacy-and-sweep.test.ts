import { expect, test } from 'vitest';
import {
  ACCEPT,
  AUTO,
  CLIMB,
  DISMISS,
  hasEnded,
  LOG,
  offers,
  REMATCH,
  RETRY,
  REVIEW,
  SPECIAL,
} from '../../scripts/buttons.js';
import type { RiskGame } from '../../src/model/game.js';
import { type Member, menusOf, textOf } from '../../src/playground/stand-in/stand-in.js';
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
import { bold, forfeited, gift, outcome, place, t } from '../support/phrases.js';
import { pickTeam, shows, startBattle } from '../support/play.js';
import { LOSING_TEAM } from '../support/ladders.js';
import { startWorld, type World } from '../support/world.js';

const FORMER = t('character-former-trainer');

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
  await pickRanked(leaver, ...LOSING_TEAM);
  await pickRanked(blue, 'Mewtwo');
  const ranked = await bothPress(leaver, blue, await startBattle(world, leaver, blue, { ranked: true }), AUTO);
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
    [live, forfeited(FORMER, 'Blue')],
    [draft, forfeited(FORMER, 'Blue')],
    [sent, t('challenge-cancelled', { challenger: bold(FORMER), opponent: bold('Green') })],
    [received, t('challenge-declined', { challenger: bold('Green'), opponent: bold(FORMER) })],
    [borrowed, FORMER],
  ] as const) {
    expect(textOf(await shows(world, message, text))).not.toMatch(new RegExp(`Wanderer|${leaver.id}`));
  }
  const traces = (await allRows(world)).filter(({ key, value }) =>
    new RegExp(`Wanderer|${leaver.id}`).test(key + value),
  );
  expect(traces).toEqual([]);

  const history = await run(blue, 'battle history');
  expect(history).toShow(...Array(3).fill(outcome('won', FORMER)));
  expect(await blue.click((await blue.select(history, menusOf(history)[0].options[1].value)).message!, LOG)).toShow(
    t('risk-no-dice'),
  );
  expect(await blue.click(ranked, LOG)).toShow(FORMER, 'Blue');
  expect(await blue.click(ranked, REVIEW)).toShow(t('review-won'), FORMER);
  expect(await blue.click(ranked, REMATCH)).toBeRefused('opponent-gone');
  expect(await blue.command('ladder')).toShow('#1', 'Blue', 1105, place(1, 1));
  expect(await recordOf(world, blue)).toEqual([2, 0, 0]);
  expect(hasEnded(await tap(green, borrowed, AUTO))).toBe(true);
  expect(await leaver.click(ranked, REVIEW)).toBeRefused('spectator');
  expect(await leaver.command('practice')).toShow(gift('Wanderer'));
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
  expect(await red.click(oldest, LOG)).toShow(t('risk-log-title'));

  for (let game = 0; game < 5; game++) await red.command('risk', { budget: 1 });
  expect(await rowsByTable(world)).toEqual(full);
  expect(await red.click(oldest, LOG)).toBeRefused('game-gone');
  expect(await red.click(shared, LOG)).toShow('Red', 'Blue');
  expect(hasEnded(await tap(red, live, AUTO))).toBe(true);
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
    // The restart gave the challenge and the battle their time again.
    world.skip(301);
    await red.command('battle resume');
    await green.command('trainer');
    await closes(world, ignored);
    await ends(world, abandoned);
    expect(JSON.stringify(await allRows(world))).not.toContain('Bystander');
    expect(await red.click(finished, LOG)).toShow('Red', 'Blue');

    await after(2 * DAY);
    // The two rankings are the streak boards for the day of Red's latest solve and the day after.
    // The two namespaced rows are the activity of Red and Blue, who have finished games.
    await expect
      .poll(() => rowsByTable(world), { timeout: 10_000 })
      .toEqual({ trainer: 3, standing: 3, ranking: 2, tallgrass: 2 });
    expect(await red.click(finished, LOG)).toBeRefused('game-gone');
    const { wins, losses, draws } = (await trainerOf(world, blue))!.record;
    // The abandoned battle is void.
    expect(wins + losses + draws).toBe(month);
  }
});
