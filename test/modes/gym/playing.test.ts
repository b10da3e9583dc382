import { describe, expect, test } from 'vitest';
import { startBattle } from '../../../src/engine/battle.js';
import { fightGym } from '../../../src/modes/gym/game/fights.js';
import { buttonsOf, textOf } from '../../../src/playground/stand-in/stand-in.js';
import { DAY, pickRanked, run, tap, trainerOf } from '../../game/helpers.js';
import { sqlite, usePostgres } from '../../store/databases.js';
import { becomes } from '../../support/facts.js';
import { reasonFor } from '../../support/matchers.js';
import { t } from '../../support/phrases.js';
import { expectRefusal, labels } from '../../support/play.js';
import { startWorld } from '../../support/world.js';
import {
  battleBehind,
  enter,
  FIGHT,
  fight,
  gymPack,
  gymsOf,
  holders,
  picker,
  ROSTER,
  startGymWorld,
} from './helpers.js';

const SAVE = t('editor-button-save');
const lineOf = (battle, side) => startBattle(battle.setup).sides[side].line.map(({ species }) => species.name);

test('with no set-up, computers hold three gyms, and a newcomer can fight one at once', async () => {
  const world = await startWorld();
  const board = await run(world.blue, 'gym');
  expect(labels(board)).toEqual(['Set', 'Rotate', 'Optimise']);
  expect(await holders(world)).toEqual(['computer', 'computer', 'computer']);
  const opened = await world.blue.click(board, 'Rotate');
  expect(opened.private).toBe(true);
  expect(opened).toShow(t('gym-stakes'));
  const result = await tap(world.blue, opened.message!, FIGHT);
  expect(result.visibleTo).toBeUndefined();
  const { setup, choices, purpose } = await battleBehind(world, result);
  expect(setup.sides.map(({ team }) => team.map(({ level }) => level))).toEqual([Array(6).fill(1), Array(6).fill(1)]);
  expect(choices.join('')).toMatch(/^A+$/);
  expect(purpose.holder).toBe('computer');
  expect(await trainerOf(world, world.blue)).toMatchObject({ rankedTeam: [], pokemon: {}, pokedex: [] });
  await becomes(world, opened.message!, (message) => !labels(message).includes(FIGHT));
});

test('the winner holds the gym, a loss or a draw is a defence, and only a holder who has lost it is pinged', async () => {
  const world = await startGymWorld();
  const { red, blue, green, guild } = world;
  expect((await fight(red, 'set', 'Knight')).content).toBeFalsy();
  expect((await fight(blue, 'set', 'Squire')).content).toBeFalsy();
  expect((await battleBehind(world, await fight(green, 'set', 'Knight'))).result.winner).toBeNull();
  world.skip(DAY);
  expect(await run(red, 'gym')).toShow('Red', t('gym-held', { days: 1, defences: 2 }), 'Knight');

  const result = await fight(guild.addMember({ name: 'Gold' }), 'set', 'Giant');
  expect(result.content).toContain(`<@${red.id}>`);
  expect((await battleBehind(world, result)).purpose).toEqual({ type: 'gym', holder: 'member', defences: 2 });
  expect((await gymsOf(world)).set).toMatchObject({ holder: { name: 'Gold' }, team: ['Giant'], defences: 0 });
});

test('a block shields no gym, but stops the ping', async () => {
  const world = await startGymWorld();
  await fight(world.red, 'set', 'Knight');
  await world.red.command('block', { member: world.blue });
  expect((await fight(world.blue, 'set', 'Giant')).content).toBeFalsy();
  expect((await holders(world))[0]).toBe('Blue');
});

test('one try at each gym a day, even from a second picker, and one gym each', async () => {
  const world = await startGymWorld();
  const { red } = world;
  const spare = await picker(red, 'set', 'Titan');
  await fight(red, 'set', 'Mouse');
  await expectRefusal(world, () => red.click(spare, FIGHT), 'gym-tried');
  await fight(red, 'rotate', 'Titan');
  expect(await holders(world)).toEqual(['computer', 'Red', 'computer']);

  world.skip(DAY / 2);
  const second = await picker(red, 'set', 'Titan');
  expect(second).toShow(t('gym-gives-up', { gym: t('gym-name', { mode: 'rotate' }) }));
  await tap(red, second, FIGHT);
  expect(await holders(world)).toEqual(['Red', 'computer', 'computer']);
});

test.each(['set', 'rotate'])(
  'in %s, both fight in the order tapped, and the holder’s shows nowhere before',
  async (mode) => {
    const world = await startGymWorld();
    const { red, blue } = world;
    await fight(red, mode, 'Pawn', 'Knight', 'Squire');
    async function seenByBlue() {
      const messages = [await run(blue, 'gym'), await picker(blue, mode, 'Mouse', 'Pawn')];
      return messages.map((message) => [textOf(message), message.components]);
    }
    const before = await seenByBlue();
    const own = await enter(red, mode);
    expect(own.private).toBe(true);
    expect(own).toShow('Pawn › Knight › Squire');
    expect(await tap(red, own.message!, 'Squire', 'Pawn', SAVE)).toShow('Squire › Pawn › Knight');
    expect(await seenByBlue()).toEqual(before);

    const draft = await picker(blue, mode, 'Mouse', 'Pawn');
    const battle = await battleBehind(
      world,
      await tap(blue, draft, t('gym-button-order'), 'Pawn', t('gym-button-done'), FIGHT),
    );
    expect([lineOf(battle, 0), lineOf(battle, 1)]).toEqual([
      ['Pawn', 'Mouse'],
      ['Squire', 'Pawn', 'Knight'],
    ]);
  },
);

test('a holder who has lost the gym cannot reorder it', async () => {
  const world = await startGymWorld();
  await fight(world.red, 'set', 'Knight', 'Squire');
  const ordering = await tap(world.red, (await enter(world.red, 'set')).message!, 'Squire');
  await fight(world.blue, 'set', 'Titan', 'Giant');
  await expectRefusal(world, () => world.red.click(ordering, SAVE), 'gym-not-yours');
});

test('the picker marks each Pokémon, suggests by name, and edits a draft without touching the ranked team', async () => {
  const world = await startGymWorld();
  const { red, blue } = world;
  await fight(red, 'set', 'Pawn', 'Giant');
  let draft = await picker(blue, 'set', 'Knight', 'Mouse', 'Squire');
  expect(draft).toShow('Giant', 'Pawn', '🔻🟩 **Knight**', '🔻🔻 **Mouse**', '🟩🟩 **Titan**', 'Mouse');
  draft = await tap(blue, draft, buttonsOf(draft)[0].label);
  // A menu's value is a place in the roster: Knight's, then Pawn's.
  draft = (await blue.select(draft, '02', t('editor-menu-remove'))).message!;
  draft = (await blue.select(draft, '04', t('gym-menu-add'))).message!;
  await tap(blue, draft, FIGHT);
  expect((await gymsOf(world)).set.team).toEqual(['Titan', 'Squire', 'Pawn']);
  expect((await trainerOf(world, blue)).rankedTeam).toEqual(['Knight', 'Mouse', 'Squire']);
});

test('a swap is suggested only for a Pokémon that loses to most of the holder’s', async () => {
  const world = await startGymWorld();
  await fight(world.red, 'set', 'Knight', 'Pawn', 'Mouse');
  // Titan would be better than Squire, which loses to one of the three. Mouse loses to two.
  const sound = await picker(world.blue, 'set', 'Giant', 'Knight', 'Squire');
  expect(labels(sound)).not.toContain('+ Titan');
  expect(sound).toShow(t('gym-no-suggestions'));
  expect(labels(await picker(world.blue, 'set', 'Giant', 'Knight', 'Mouse'))).toContain('+ Titan');
});

test('a pack that has lost a holder’s species hands that gym back, and outdates open pickers', async () => {
  const world = await startGymWorld();
  const { red, blue } = world;
  await fight(red, 'set', 'Titan');
  await fight(blue, 'rotate', 'Giant');
  const stale = await picker(blue, 'optimise', 'Giant');
  await world.restart(gymPack(ROSTER.slice(1)));
  expect(await blue.click(stale, FIGHT)).toBeRefused('gym-outdated');
  await red.command('gym');
  expect(await holders(world)).toEqual(['computer', 'Blue', 'computer']);
});

test('a team that is over the budget is refused, and keeps its try', async () => {
  const world = await startWorld();
  await pickRanked(world.red, 'Mewtwo');
  const draft = (await enter(world.red, 'set')).message!;
  const { species } = world.app.service.pack;
  const dearest = species.toSorted((one, other) => other.price - one.price).slice(0, 6);
  const caller = { member: { id: world.red.id, name: 'Red' }, serverId: world.guild.id };
  await expect(world.app.service.runAs(caller, (action) => fightGym(action, 'set', 0, dearest))).rejects.toThrow(
    'over-budget',
  );
  expect((await world.red.click(draft, FIGHT)).private).toBe(false);
});

for (const database of [sqlite, usePostgres()]) {
  describe.skipIf(database.skip)(database.name, () => {
    test('of two who take one gym together, one does, and the other sees the new holder and keeps their try', async () => {
      const world = await startGymWorld({ settings: { databaseUrl: await database.create() } });
      const members = [world.red, world.blue];
      const pickers = [await picker(world.red, 'set', 'Giant'), await picker(world.blue, 'set', 'Giant')];
      const answers = await Promise.all(members.map((member, at) => member.click(pickers[at], FIGHT)));
      expect(answers.map(reasonFor).filter(Boolean)).toEqual(['gym-changed']);
      const late = answers.findIndex(reasonFor);
      const [first, second] = late === 1 ? ['Red', 'Blue'] : ['Blue', 'Red'];
      expect((await gymsOf(world)).set).toMatchObject({ reign: 1, holder: { name: first }, defences: 0 });
      expect(answers[late]).toShow(first);
      await tap(members[late], answers[late].message!, '+ Titan', FIGHT);
      expect((await holders(world))[0]).toBe(second);
    });

    test('one member who fights two gyms together, twice each, spends two tries and holds one', async () => {
      const world = await startGymWorld({ settings: { databaseUrl: await database.create() } });
      const pickers = [await picker(world.red, 'set', 'Titan'), await picker(world.red, 'rotate', 'Titan')];
      const answers = await Promise.all([...pickers, ...pickers].map((each) => world.red.click(each, FIGHT)));
      expect(answers.map(reasonFor).filter(Boolean)).toEqual(['gym-tried', 'gym-tried']);
      expect((await holders(world)).filter((name) => name !== 'computer')).toEqual(['Red']);
    });
  });
}
