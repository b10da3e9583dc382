import { expect, test } from 'vitest';
import {
  AUTO,
  buttonFor,
  CANCEL,
  CLIMB,
  MY_PLACE,
  NEXT,
  offers,
  REMATCH,
  SAVE_TEAM,
  SPECIAL,
} from '../../scripts/buttons.js';
import { joinServer } from '../../src/game/ladders/standings.js';
import { editTrainer } from '../../src/game/players/trainers.js';
import { menusOf } from '../../src/playground/stand-in/stand-in.js';
import { SqliteConnection } from '../../src/store/sqlite/file.js';
import { bothPress, erase, gameOf, pickRanked, run, tap, trainerOf } from '../game/helpers.js';
import { battleOn, gameBehind } from '../support/facts.js';
import { winRanked } from '../support/ladders.js';
import { bold, gift, page, place, t } from '../support/phrases.js';
import { expectRefusal, forfeit, pickTeam, startBattle } from '../support/play.js';
import { startWorld, type World } from '../support/world.js';

function prices({ app }: World) {
  const { species } = app.service.pack;
  const cost = (...names: string[]) =>
    names.reduce((sum, name) => sum + species.find((each) => each.name === name)!.price!, 0);
  return { cost, budget: Math.ceil((6 * cost(...species.map(({ name }) => name))) / species.length) };
}

const NOT_YET = t('ladder-tower-way-in', { enemies: 3 });
const climbed = (floor, battles) => t('ladder-tower-score', { floor, battles });

test('a ranked team fits the budget, has no repeats, shows its prices and stays secret', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const { cost, budget } = prices(world);
  const dear = ['Mewtwo', 'Zapdos', 'Mew'];
  await expectRefusal(world, () => pickRanked(red, ...dear), 'over-budget', cost(...dear) - budget, budget);
  expect(await pickRanked(red, 'Abra', 'Kadabra')).toBeRefused('ranked-repeat');
  expect(await trainerOf(world, red)).toBeUndefined();

  const { choices } = await red.autocomplete('pick-team', 'pokemon2', 'mew', { ranked: true, pokemon1: 'Mew' });
  expect(choices!.map(({ value }) => value)).not.toContain('Mew');
  expect(choices![0]!.name).toShow(
    'Mewtwo',
    'Psychic',
    t('dex-points-over', { price: cost('Mewtwo'), over: cost('Mew', 'Mewtwo') - budget }),
  );

  const saved = await pickRanked(red, 'Mew');
  expect(saved.private).toBe(true);
  const editor = (await red.select(await run(red, 'pick-team', { ranked: true }), 'Psychic')).message!;
  expect(editor).toShow(t('team-within-budget', { spent: cost('Mew'), budget, left: budget - cost('Mew') }));
  expect(JSON.stringify(menusOf(editor)[1])).not.toContain('Mew ·');
  const over = (await red.select(editor, `Mewtwo · ${t('stat-price', { points: cost('Mewtwo') })}`)).message!;
  const save = buttonFor(over, SAVE_TEAM)!;
  expect(save.disabled).toBe(true);
  expect(await red.click(over, { customId: save.custom_id! })).toBeRefused('over-budget');

  expect(await blue.command('practice', { rival: red })).toBeRefused('rival-has-no-team');
  await pickTeam(red, 'Pidgey');
  await blue.command('trainer', { member: red });
  await red.command('trainer');
  await red.command('challenge', { opponent: blue, ranked: true });
  await pickTeam(blue, 'Onix');
  expect((await gameOf(world, await run(blue, 'practice', { rival: red }))).setup.sides[1].team).toMatchObject([
    { species: { name: 'Pidgey' } },
  ]);
  expect(JSON.stringify(blue.messages())).not.toContain('Mew');
});

test('an uneven friendly says so, and a ranked battle starts level and changes only the rating', async () => {
  const world = await startWorld();
  const { red, blue, green } = world;
  const { cost, budget } = prices(world);
  expect(await gameBehind(world, await run(green, 'challenge', { opponent: blue }))).not.toHaveProperty('favourite');
  await pickTeam(green, 'Mewtwo');
  const uneven = await run(green, 'challenge', { opponent: red, play: 'instant' });
  expect(uneven).toShow(t('challenge-uneven', { favourite: bold('Red') }));
  await tap(green, uneven, CANCEL);
  await pickTeam(red, 'Mewtwo');
  await pickTeam(green, 'Weedle', 'Pidgey');
  await startBattle(world, red, green, { play: 'instant' });
  await pickRanked(red, 'Mewtwo');
  const before = (await trainerOf(world, red))!;
  expect(before).toMatchObject({ pokemon: { 'Mewtwo#1': [3, 2] }, pokedex: { length: 3 } });

  const refused = await red.command('challenge', { opponent: blue, ranked: true, play: 'instant' });
  expect(refused).toBeRefused('ranked-instant');
  const battle = await startBattle(world, red, blue, { ranked: true });
  expect(battle).toShow(gift('Blue', true));
  const [mine, theirs] = (await gameOf(world, battle)).setup.sides;
  expect(mine).toMatchObject({ team: [{ level: 1, experience: 0 }], pokedex: ['Psychic'] });
  const names = theirs.team.map(({ species }) => species.name);
  expect(new Set(names).size).toBe(6);
  expect(cost(...names)).toBeLessThanOrEqual(budget);
  expect(new Set(theirs.pokedex)).toEqual(new Set(theirs.team.map(({ species }) => species.type)));

  // OpenSkill moves two newcomers by 2.635 each, which is 105 points.
  const finished = await bothPress(red, blue, battle, AUTO);
  const { winner, ratings } = await battleOn(world, finished);
  expect(ratings[winner]).toEqual({ before: 1000, after: 1105, provisional: true });
  expect(finished).toShow(winner, 1000, 1105, '+105');
  expect(finished).toShow(1000, 895, '−105', t('result-provisional'));
  expect({ ...(await trainerOf(world, red)), record: before.record }).toEqual(before);
  expect(await trainerOf(world, blue)).toMatchObject({ team: [], pokedex: [] });
  expect((await gameBehind(world, await tap(blue, finished, REMATCH))).terms.ranked).toBe(true);
});

test('repeated wins fade, settled ratings outrank provisional ones, and each server has its own ladder', async () => {
  const world = await startWorld();
  const { red, blue, green, guild, standIn } = world;
  const gains = [];
  for (let game = 0; game < 5; game++) {
    const { before, after } = (await winRanked(world, red, blue)).Red;
    gains.push(after - before);
  }
  expect(gains[1]).toBeLessThan(gains[0]! / 2);
  expect(gains[2]).toBeLessThan(gains[1]! / 2);
  expect(gains.slice(3)).toEqual([0, 0]);

  // Green loses five games to three opponents: settled, with the lowest rating of all.
  const [gold, silver] = ['Gold', 'Silver'].map((name) => guild.addMember({ name }));
  for (const winner of [blue, gold!, silver!, gold!, silver!]) await winRanked(world, winner, green);
  const { text } = await red.command('ladder');
  expect(text).toShow(
    '🥇',
    'Green',
    5,
    '#2',
    'Red',
    t('ladder-rating', { settled: false, points: 1000 + gains[0] + gains[1] + gains[2], games: 3 }),
  );
  expect(text).toShow(place(2, 5));
  expect(await red.command('ladder', { game: 'risk' })).toShow(t('ladder-empty'));

  const other = standIn.addGuild();
  const [redAway, blueAway] = [
    other.addMember({ name: 'Red', id: red.id }),
    other.addMember({ name: 'Blue', id: blue.id }),
  ];
  expect(await redAway.command('ladder')).toShow(t('ladder-empty'));
  expect((await winRanked(world, blueAway, redAway)).Blue).toMatchObject({ before: 1000, after: 1105 });
  expect((await red.command('ladder')).text).toBe(text);
});

test('twenty forfeits by a second account, early, late or by erasing itself, put nobody on top', async () => {
  const world = await startWorld();
  const { red, blue, green, guild } = world;
  const second = guild.addMember({ name: 'Second' });
  await winRanked(world, green, blue);
  await winRanked(world, red, blue);
  const before = (await red.command('ladder')).text;
  expect(before).toMatch(/`#1` \*\*Green.*\n`#2` \*\*Red/);

  for (let game = 0; game < 20; game++) {
    let battle = await startBattle(world, red, second, { ranked: true });
    for (let turn = 0; turn < (game % 5 === 0 ? 6 : 0); turn++) battle = await bothPress(red, second, battle, SPECIAL);
    if (game % 3 === 2) await erase(second);
    else expect(await forfeit(world, second, battle)).toShow('Red', '+0', t('result-reduced-forfeit'));
  }
  expect((await red.command('ladder')).text).toBe(before);
});

test('the tower ladder pages, breaks ties by fewest battles, and outlasts a damaged record', async () => {
  const world = await startWorld({ expectTrouble: true });
  const { red, blue, guild, standIn } = world;
  // Climber 1 to Climber 22 have cleared floor 2, in 11 to 32 battles.
  for (let number = 22; number >= 1; number--) {
    const member = { id: String(100 - number), name: `Climber ${number}` };
    await world.app.service.run(async (action) => {
      const trainer = await editTrainer(action, member.id);
      trainer.tower.best = { floor: 2, battles: 10 + number };
      await joinServer(action, guild.id, member, trainer);
    });
  }
  await pickTeam(red, ...Array(6).fill('Mewtwo'));
  let [battle, battles] = [await run(red.inDm(), 'tower climb'), 1];
  for (; offers(battle, CLIMB); battles++) battle = await tap(red, battle, CLIMB);
  expect(await red.command('ladder', { game: 'tower' })).toShow(t('ladder-not-played-here'));
  await red.command('risk');

  const first = await run(red, 'ladder', { game: 'tower' });
  expect(first).toShow('🥇', 'Climber 1', climbed(2, 11), '#10', 'Climber 10', place(23, 23), page(1, 3));
  const copy = await blue.click(first, NEXT);
  expect(copy.private).toBe(true);
  expect(copy).toShow('#11', 'Climber 11', NOT_YET, page(2, 3));
  const mine = await red.click(first, MY_PLACE);
  expect(mine.message!.id).toBe(first.id);
  expect(mine).toShow(climbed(2, 32), '#23', 'Red', climbed(1, battles));

  expect(world.logs.filter(({ level }) => level === 'error')).toEqual([]);
  const database = new SqliteConnection(world.databaseFile);
  await database.query('UPDATE keyv SET value = ? WHERE key = ?', '{', `standing:${guild.id}:99`);
  await database.disconnect();
  expect((await red.command('ladder', { game: 'tower' })).text).toMatch(/🥇 \*\*\?\*\*.*\n🥈 \*\*Climber 2/);
  expect(world.logs.filter(({ level }) => level === 'error')).toHaveLength(1);
  expect(standIn.refusals).toEqual([]);
});
