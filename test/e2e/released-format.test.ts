import { describe, expect, test } from 'vitest';
import {
  ACCEPT,
  army,
  ATTACK,
  AUTO,
  hasEnded,
  LAST,
  LOG,
  offers,
  PICK,
  PLAY,
  RANDOM_LINE,
  REPLAY,
  ROLL,
  SAVE_TEAM,
  SEAL,
  turnOn,
} from '../../scripts/buttons.js';
import { translator } from '../../src/i18n/translator.js';
import { gymTable } from '../../src/modes/gym/store/tables.js';
import type { Member, Message } from '../../src/playground/stand-in/stand-in.js';
import { erasureChecks } from '../../src/store/tables/erasure.js';
import { gameIdOf, gameOf, playOut, run, tap } from '../game/helpers.js';
import { CATCH, CATCH_ONE, formsOf } from '../modes/album/helpers.js';
import { answerDuel, sendDuel } from '../modes/duel/helpers.js';
import { FIGHT, followLine, SHARE_RUN } from '../modes/expedition/helpers.js';
import { enter, FIGHT as FIGHT_GYM, holders } from '../modes/gym/helpers.js';
import { jumpTo } from '../modes/home/helpers.js';
import { championOf, delivered } from '../modes/tournament/helpers.js';
import { allIds, usePostgres } from '../store/databases.js';
import { battleOn, closes, recordOf } from '../support/facts.js';
import { makeFixture } from '../support/make-fixture.js';
import { bold, lives, streak, t, winsIn } from '../support/phrases.js';
import { press } from '../support/play.js';
import { FORMATS, postedIn, startReleased } from '../support/released.js';
import { startWorld, type World } from '../support/world.js';

// The outcomes are what each release went on to play from its fixture, so they may never be edited either.

const postgres = usePostgres();

async function rollOut(member: Member, match: Message) {
  while (offers(match, ROLL)) match = await tap(member, match, ROLL);
  return match;
}

/** `won` is the end of a battle that the earlier release began, and `ratings` are the two members' so far. */
async function tryFormat3Modes(world: World, winner: Member, won: Message, rival: Member, ratings: number[]) {
  const name = winner.user.global_name;
  await tap(winner, won, CATCH, CATCH_ONE);
  expect(await run(rival, 'album', { member: winner })).toShow(t('album-title', { name, filled: 1, all: 148 }));

  await winner.command('gym');
  // So that the challenger wins whatever the seeds are.
  await world.app.service.run(async ({ transaction }) => {
    const gyms = await transaction.get(gymTable, world.guild.id);
    gyms.set.team = ['Magikarp'];
    transaction.set(gymTable, world.guild.id, gyms);
  });
  await tap(winner, (await enter(winner, 'set')).message, FIGHT_GYM);
  expect(await holders(world)).toEqual([name, 'computer', 'computer']);
  expect(await rival.command('ladder', { game: 'gyms' })).toShow(name);

  const card = await sendDuel(world, winner, { opponent: rival, ranked: true });
  const { result } = await gameOf(world, await answerDuel(world, rival, card));
  expect(result.ratings.map(({ before }) => before)).toEqual(ratings);
}

describe.for([
  { title: 'from the database file', source: 'database file' },
  { title: 'from the backup, on SQLite', source: 'backup' },
  { title: `from the backup, on ${postgres.name}`, source: 'backup', database: postgres },
])('$title', ({ source, database }) => {
  const it = test.skipIf(database?.skip);
  const start = async (format: number, seconds: number) =>
    startReleased(format, source, seconds, await database?.create());

  it('format 1 opens, its buttons play every live game on, and its players can use later modes', async () => {
    const { world, players, old, troubles } = await start(1, 120);
    const [red, blue, green, gold] = players;

    expect(await red.command('trainer')).toShow(t('trainer-best-floor', { floor: 1 }), streak(1));
    expect((await red.command('ladder')).text).toMatch(/Blue\*\* · 1105[^]*Red\*\* · 895/);
    expect(await red.command('ladder', { game: 'tower' })).toShow(t('ladder-tower-score', { floor: 1, battles: 4 }));
    expect(await red.command('settings show')).toShow(
      t('settings-seconds', { seconds: 600 }),
      t('settings-account-days', { days: 7 }),
    );
    // This fixture's made-up ids date its accounts two months after its clock.
    await red.command('settings account-age', { days: 0 });
    expect(await press(old('finished'), [red, LOG], [red, LAST])).toShow(winsIn('Blue', 13));

    const battle = old('battle');
    expect(await battleOn(world, await press(battle, [red, ATTACK]))).toMatchObject({ choosing: ['Blue'] });
    expect(await press(battle, [blue, AUTO], [red, AUTO])).toShow(winsIn('Red', 8));
    expect(await recordOf(world, red)).toEqual([1, 1, 0]);
    const climbed = await press(old('tower'), [green, AUTO]);
    expect(await battleOn(world, climbed)).toMatchObject({ winner: 'Green', turns: 18, lives: 2 });
    expect(turnOn(await press(old('practice'), [gold, ATTACK]))).toBe(3);
    expect(turnOn(await press(old('puzzle'), [blue, ATTACK]))).toBe(3);
    expect(await press(old('editor'), [blue, SAVE_TEAM])).toShow(t('team-saved'), 'Pinsir', 'Onix');
    expect(hasEnded(await press(old('draft'), [gold, army(1)], [green, army(1)]))).toBe(true);
    expect(offers(await press(old('challenge'), [green, ACCEPT]), army(1))).toBe(true);
    const risk = await rollOut(blue, old('risk'));
    expect(risk).toShow(
      3,
      t('risk-survivors', { army: '1 × Siege Machine' }),
      '1 × Archer',
      '4 × Knight',
      '1 × Footman',
    );
    await tryFormat3Modes(world, green, climbed, red, [1000, 895]);
    expect(troubles()).toEqual([]);
  });

  it('format 2 opens, with every kind of record that it added, and its players can use later modes', async () => {
    const { world, players, old, troubles } = await start(2, 420);
    const [red, blue, green, gold, silver, crystal, ruby] = players;

    expect(await red.command('badges')).toShow(t('badge-explorer'), t('shiny-name', { name: 'Abra' }));
    expect(await red.command('team load', { name: 'Rocks' })).toShow('Pinsir', 'Onix');
    for (const options of [{}, { season: '2026-03' }]) {
      const ladder = await red.command('ladder', options);
      expect(ladder).toShow('Blue', 1105, 'Red', 895);
      // Green's game came before the reset.
      expect(ladder).not.toShow('Green');
    }
    expect(await red.command('ladder', { game: 'expedition' })).toShow('Red', 12, 282);
    expect(await red.command('mod log')).toShow(ruby.id, 'Spam', 'pokemon');
    const banned = await ruby.command('practice');
    expect(banned).toBeRefused('banned');
    expect(banned).toShow(translator('fr')('refusal-banned'));
    expect(await crystal.command('challenge', { opponent: blue })).toBeRefused('unavailable');
    expect(await green.command('challenge', { opponent: gold })).toBeRefused('lately-declined');

    const lesson = await playOut(red, old('lesson'), 'S');
    expect(lesson).toShow(winsIn('Red', 4));
    expect(await press(old('cleared'), [red, SHARE_RUN])).toShow('Red', '12/12');
    expect(await press(old('expedition'), [green, AUTO])).toShow(winsIn('Green', 6), '2/12');
    expect(await press(old('even'), [gold, ATTACK], [gold, AUTO], [silver, AUTO])).toShow(winsIn('Gold', 20));
    expect(turnOn(await press(old('open'), [silver, ACCEPT]))).toBe(1);
    expect(turnOn(await press(old('announcement'), [red, PLAY]))).toBe(2);
    expect(await press(old('tournament'), [red, AUTO], [blue, AUTO])).toShow(winsIn('Red', 19));
    expect(await red.command('tournament history')).toShow('Red', 'Summer Cup', 'Blue', 'Spring Cup');
    expect(await battleOn(world, await press(old('stage'), [blue, FIGHT]))).toMatchObject({
      winner: 'Blue',
      turns: 17,
    });
    expect(await followLine(world, gold)).toShow('12/12', 282);
    await tryFormat3Modes(world, red, lesson, blue, [895, 1105]);
    expect(troubles()).toEqual([]);
  });

  it('format 3 opens, its buttons play every live game on, and what it had planned comes to pass', async () => {
    const { world, players, old, troubles } = await start(3, 300);
    const [red, blue, green, gold, silver, crystal, ruby, amber] = players;

    // This game's boards had yet to be updated.
    expect(await red.command('ladder')).toShow('Green', 1105, 'Gold', 895);
    expect(await red.command('ladder', { game: 'gyms' })).toShow('Crystal', 'Gold', 'Silver');
    expect(await ruby.command('practice')).toShow(translator('fr')('refusal-banned'));
    // Amber began an attempt, and then erased everything.
    expect(await amber.command('expedition')).toShow(t('expedition-attempt', { attempt: 2, attempts: 3 }));

    expect(await press(old('tournament'), [red, AUTO], [blue, AUTO])).toShow(winsIn('Red', 19));
    expect(await playOut(red, old('lesson'), 'S')).toShow(winsIn('Red', 4));
    expect(await tap(green, old('won'), CATCH)).toShow(t('catch-left', { count: 2 }));
    await tap(green, old('encounter'), CATCH_ONE);
    expect(await formsOf(world, green)).toEqual(['Staryu', 'Exeggcute']);
    expect(await tap(green, old('tower'), AUTO)).toShow(winsIn('Green', 10), lives(2));
    expect(await tap(gold, old('retry'), AUTO)).toShow(winsIn('Computer', 13));
    expect(await tap(gold, old('practice'), AUTO)).toShow(winsIn('Gold', 20));
    expect(await playOut(blue, old('puzzle'))).toShow(winsIn('Puzzle', 10));
    expect(await tap(blue, old('stage'), FIGHT)).toShow(winsIn('Blue', 13), '3/12');
    expect(await tap(green, old('expedition'), AUTO)).toShow(winsIn('Green', 6), '1/12');
    expect(await tap(blue, old('editor'), SAVE_TEAM)).toShow(t('team-saved'), 'Bellsprout', 'Charmander');
    expect(await green.command('team load', { name: 'Birds' })).toShow('Mewtwo', 'Lapras');

    expect(await tap(green, old('home'), /^gyms$/)).toShow('Gold', 'Juggler', 'Crystal');
    expect(await silver.click(old('gyms'), /^gym:set$/)).toBeRefused('gym-tried');
    expect((await tap(blue, old('gymPicker'), FIGHT_GYM)).pinged).toEqual([crystal.id]);
    expect(await holders(world)).toEqual(['Gold', 'computer', 'Blue']);

    const battle = await press(old('battle'), [silver, ATTACK], [gold, AUTO], [silver, AUTO]);
    expect(battle).toShow(winsIn('Silver', 24), 895, 805, 1000, 1096);
    expect(turnOn(await tap(green, old('challenge'), ACCEPT))).toBe(1);
    expect(await rollOut(blue, old('risk'))).toShow(t('risk-won', { winner: bold('Computer'), rounds: 3 }));
    const drafted = await press(old('draft'), [red, army(1)], [green, army(1)]);
    expect(drafted).toShow(t('risk-won', { winner: bold('Red'), rounds: 5 }));

    const duel = await answerDuel(world, blue, old('duel'));
    expect(duel).toShow('Red', 'Tentacool › Rattata › Spearow › Zapdos › Weedle');
    expect((await tap(crystal, old('duelPicker'), RANDOM_LINE, SEAL)).pinged).toEqual([gold.id]);
    expect(await tap(green, old('finishedDuel'), REPLAY, LAST)).toShow(winsIn('Green', 10));
    gold.installApp();
    gold.inDmWith(silver);
    const { followUps } = await silver.click(old('chatDuel'), PICK);
    await world.settled();
    expect((await tap(silver, followUps[0], RANDOM_LINE, SEAL)).pinged).toEqual([gold.id]);

    expect(await tap(red, old('announcement'), PLAY)).toShow('Drowzee › Bulbasaur › Mew › Rattata › Paras');
    await tap(green, old('roundPicker'), SEAL);
    expect(championOf(await delivered(world))).toBe('Green');
    expect(world.guild.holdersOf({ id: postedIn(3).prize.roleId })).toEqual([green.id]);
    expect(await red.command('tournament history')).toShow('Green', 'Monday Cup', 'Blue', 'Spring Cup');

    // The next post is from nine in New York, and an open duel's reminder is a day after it was sent.
    const openDuel = old('openDuel');
    expect(await jumpTo(world, '2026-03-03T13:59Z')).toEqual([]);
    const link = new RegExp(`^duel-pick:${gameIdOf(openDuel)}:link$`);
    const reminder = await world.standIn.waitForMessage((message) => offers(message, link));
    expect(await jumpTo(world, '2026-03-03T14:30Z')).toMatchObject([{ pinged: [green.id] }]);
    expect((await answerDuel(world, blue, reminder)).pinged).toEqual([silver.id]);
    await closes(world, openDuel);
    // The first cup opened just after 12:00 UTC, and New York's clocks have gone forward since.
    await jumpTo(world, '2026-03-09T11:00Z');
    expect((await delivered(world)).stage).toBe('finished');
    await jumpTo(world, '2026-03-09T11:05Z');
    expect(await delivered(world)).toMatchObject({ stage: 'open', plan: { name: 'Monday Cup', play: 'sealed' } });
    expect(await allIds(world.app.service.store, erasureChecks)).toEqual([]);
    expect(troubles()).toEqual([]);
  });
});

test.each(FORMATS)(
  'every command, option and choice of format %i is still there, and none has become required',
  async (format) => {
    const { standIn } = await startWorld();
    const paths = (parts, prefix = '') =>
      parts.flatMap(({ name, type, value, required, options = [], choices = [] }) => {
        const path = `${prefix}/${value ?? name}${prefix && type ? `(${type})` : ''}`;
        return [`${path}${required ? '*' : ''}`, ...paths([...options, ...choices], path)];
      });
    const [now, released] = [paths(standIn.commands()), paths(postedIn(format).commands)];
    // An option that was required may have become optional.
    expect(released.filter((path) => !now.includes(path) && !now.includes(path.replace(/\*$/, '')))).toEqual([]);
  },
);

if (process.env.MAKE_FIXTURE) test('makes the fixture', makeFixture);
