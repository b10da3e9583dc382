import { expect, test } from 'vitest';
import {
  ATTACK,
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
import { type Member, menusOf, textOf } from '../../src/playground/stand-in/stand-in.js';
import { SqliteConnection } from '../../src/store/sqlite/file.js';
import { bothPress, erase, gameOf, pickRanked, run, tap, trainerOf } from '../game/helpers.js';
import { forfeit, pickTeam, startBattle } from '../support/play.js';
import { startWorld, type World } from '../support/world.js';

function prices({ app }: World) {
  const { species } = app.service.pack;
  const cost = (...names: string[]) =>
    names.reduce((sum, name) => sum + species.find((each) => each.name === name)!.price!, 0);
  return { cost, budget: Math.ceil((6 * cost(...species.map(({ name }) => name))) / species.length) };
}

/** Zapdos fells Magikarp in one turn. */
async function winRanked(world: World, winner: Member, loser: Member) {
  await pickRanked(winner, 'Zapdos');
  await pickRanked(loser, 'Magikarp');
  return textOf(await bothPress(winner, loser, await startBattle(world, winner, loser, { ranked: true }), ATTACK));
}

test('a ranked team fits the budget, has no repeats, shows its prices and stays secret', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const { cost, budget } = prices(world);
  const dear = ['Mewtwo', 'Zapdos', 'Mew'];
  expect((await pickRanked(red, ...dear)).text).toContain(`${cost(...dear) - budget} over the budget of ${budget}`);
  expect(await pickRanked(red, 'Abra', 'Kadabra')).toBeRefused('ranked-repeat');
  expect(await trainerOf(world, red)).toBeUndefined();

  const { choices } = await red.autocomplete('pick-team', 'pokemon2', 'mew', { ranked: true, pokemon1: 'Mew' });
  expect(choices!.map(({ value }) => value)).not.toContain('Mew');
  expect(choices![0]!.name).toBe(`Mewtwo · Psychic · ${cost('Mewtwo')} pts (${cost('Mew', 'Mewtwo') - budget} over)`);

  const saved = await pickRanked(red, 'Mew');
  expect(saved.private).toBe(true);
  const editor = (await red.select(await run(red, 'pick-team', { ranked: true }), 'Psychic')).message!;
  expect(textOf(editor)).toContain(`**${cost('Mew')}** of ${budget} points spent, **${budget - cost('Mew')}** left`);
  expect(JSON.stringify(menusOf(editor)[1])).not.toContain('Mew ·');
  const over = (await red.select(editor, `Mewtwo · ${cost('Mewtwo')} pts`)).message!;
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
  expect((await green.command('challenge', { opponent: blue })).text).not.toContain('uneven');
  await pickTeam(red, 'Mewtwo', 'Mew', 'Zapdos', 'Moltres', 'Articuno', 'Tauros');
  const uneven = await run(blue, 'challenge', { opponent: red });
  expect(textOf(uneven)).toMatch(/uneven match: \*\*Red\*\* is far stronger.*ranked:true/);
  await tap(blue, uneven, CANCEL);
  await pickTeam(red, 'Mewtwo');
  await pickTeam(green, 'Weedle', 'Pidgey');
  await startBattle(world, red, green, { play: 'instant' });
  await pickRanked(red, 'Mewtwo');
  const before = (await trainerOf(world, red))!;
  expect(before).toMatchObject({ pokemon: { 'Mewtwo#1': [3, 2] }, pokedex: { length: 3 } });

  const refused = await red.command('challenge', { opponent: blue, ranked: true, play: 'instant' });
  expect(refused).toMatchObject({ private: true, text: expect.stringContaining('played by turns') });
  const battle = await startBattle(world, red, blue, { ranked: true });
  expect(textOf(battle)).toContain('**Blue** had no ranked team ready');
  const [mine, theirs] = (await gameOf(world, battle)).setup.sides;
  expect(mine).toMatchObject({ team: [{ level: 1, experience: 0 }], pokedex: ['Psychic'] });
  const names = theirs.team.map(({ species }) => species.name);
  expect(new Set(names).size).toBe(6);
  expect(cost(...names)).toBeLessThanOrEqual(budget);
  expect(new Set(theirs.pokedex)).toEqual(new Set(theirs.team.map(({ species }) => species.type)));

  // OpenSkill moves two newcomers by 2.635 each, which is 105 points.
  const finished = await bothPress(red, blue, battle, AUTO);
  const winner = /🏆 \*\*(\w+)/.exec(textOf(finished))![1];
  expect(textOf(finished)).toContain(`**${winner}**: rating 1000 → **1105** (+105; provisional)`);
  expect(textOf(finished)).toContain('rating 1000 → **895** (−105; provisional)');
  expect({ ...(await trainerOf(world, red)), record: before.record }).toEqual(before);
  expect(await trainerOf(world, blue)).toMatchObject({ team: [], pokedex: [] });
  expect((await blue.click(finished, REMATCH)).text).toContain('Ranked challenge');
});

test('repeated wins fade, settled ratings outrank provisional ones, and each server has its own ladder', async () => {
  const world = await startWorld();
  const { red, blue, green, guild, standIn } = world;
  const gains = [];
  for (let game = 0; game < 5; game++) gains.push(Number(/\(\+(\d+)/.exec(await winRanked(world, red, blue))![1]));
  expect(gains[1]).toBeLessThan(gains[0]! / 2);
  expect(gains[2]).toBeLessThan(gains[1]! / 2);
  expect(gains.slice(3)).toEqual([0, 0]);

  // Green loses five games to three opponents: settled, with the lowest rating of all.
  const [gold, silver] = ['Gold', 'Silver'].map((name) => guild.addMember({ name }));
  for (const winner of [blue, gold!, silver!, gold!, silver!]) await winRanked(world, winner, green);
  const { text } = await red.command('ladder');
  expect(text).toMatch(/🥇 \*\*Green\*\* · \d{3} · 5 games\n🥈 \*\*Red\*\* · 1\d{3} \(provisional\) · 3 games/);
  expect(text).toContain('Your place: 2 of 5');
  expect((await red.command('ladder', { game: 'risk' })).text).toContain('Nobody is on this ladder');

  const other = standIn.addGuild();
  const [redAway, blueAway] = [
    other.addMember({ name: 'Red', id: red.id }),
    other.addMember({ name: 'Blue', id: blue.id }),
  ];
  expect((await redAway.command('ladder')).text).toContain('Nobody is on this ladder');
  expect(await winRanked(world, blueAway, redAway)).toContain('**Blue**: rating 1000 → **1105**');
  expect((await red.command('ladder')).text).toBe(text);
});

test('twenty forfeits by a second account, early, late or by erasing itself, put nobody on top', async () => {
  const world = await startWorld();
  const { red, blue, green, guild } = world;
  const second = guild.addMember({ name: 'Second' });
  await winRanked(world, green, blue);
  await winRanked(world, red, blue);
  const before = (await red.command('ladder')).text;
  expect(before).toMatch(/🥇 \*\*Green.*\n🥈 \*\*Red/);

  for (let game = 0; game < 20; game++) {
    let battle = await startBattle(world, red, second, { ranked: true });
    for (let turn = 0; turn < (game % 5 === 0 ? 6 : 0); turn++) battle = await bothPress(red, second, battle, SPECIAL);
    if (game % 3 === 2) await erase(second);
    else expect(textOf(await forfeit(world, second, battle))).toMatch(/\*\*Red\*\*: rating.*\(\+0;.*forfeit/);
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
  expect((await red.command('ladder', { game: 'tower' })).text).toContain('to join');
  await red.command('risk');

  const first = await run(red, 'ladder', { game: 'tower' });
  expect(textOf(first)).toMatch(
    /🥇 \*\*Climber 1\*\* · floor 2 in 11 battles[^]*`#10` \*\*Climber 10\*\*.*\nYour place: 23 of 23[^]*Page 1 of 3/,
  );
  const copy = await blue.click(first, NEXT);
  expect(copy).toMatchObject({
    private: true,
    text: expect.stringMatching(/`#11` \*\*Climber 11[^]*to join[^]*Page 2 of 3/),
  });
  const mine = await red.click(first, MY_PLACE);
  expect(mine.message!.id).toBe(first.id);
  expect(mine.text).toContain(`32 battles\n\`#23\` **Red** · floor 1 in ${battles} battles`);

  expect(world.logs.filter(({ level }) => level === 'error')).toEqual([]);
  const database = new SqliteConnection(world.databaseFile);
  await database.query('UPDATE keyv SET value = ? WHERE key = ?', '{', `standing:${guild.id}:99`);
  await database.disconnect();
  expect((await red.command('ladder', { game: 'tower' })).text).toMatch(/🥇 \*\*\?\*\*.*\n🥈 \*\*Climber 2/);
  expect(world.logs.filter(({ level }) => level === 'error')).toHaveLength(1);
  expect(standIn.refusals).toEqual([]);
});
