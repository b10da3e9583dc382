import { expect, test } from 'vitest';
import {
  ACCEPT,
  ATTACK,
  AUTO,
  CANCEL,
  DECLINE,
  DETAILS,
  DISMISS,
  FORFEIT,
  hasEnded,
  LOG,
  REMATCH,
  SKIP,
  SPECIAL,
  turnOn,
} from '../../../scripts/buttons.js';
import { buttonsOf } from '../../../src/playground/stand-in/stand-in.js';
import { trainerOf } from '../../game/helpers.js';
import { battleOn, closes, ends, recordOf } from '../../support/facts.js';
import { bold, caption, forfeited, gift, level, listed, record, t, winsIn } from '../../support/phrases.js';
import { forfeit, labels, pickTeam, press, smallPack, startBattle } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

// Cinder against Puddle, at equal Pokédexes: each hit takes 3 HP and each turn 1 more, so Cinder (20 HP) faints on
// turn 5 and leaves Puddle (30 HP) with 10.
async function duelWorld(settings = {}) {
  const world = await startWorld({ settings: { ...smallPack(), ...settings } });
  await pickTeam(world.red, 'Cinder');
  await pickTeam(world.blue, 'Puddle');
  return world;
}

test('a challenge is accepted, played by turns, written back once, and offers its log and a rematch', async () => {
  const world = await duelWorld();
  const { red, blue, green } = world;
  const challenge = await red.command('challenge', { opponent: blue });
  expect(challenge).toMatchObject({ private: false, pinged: [blue.id] });
  expect(challenge.text).not.toMatch(/Cinder|Puddle/);
  expect(labels(challenge.message)).toEqual(['Accept', 'Decline', 'Cancel']);

  await world.settled();
  const accepted = await blue.click(challenge.message, ACCEPT);
  await world.settled();
  expect(accepted.message.id).toBe(challenge.message.id);
  expect(red.notifications().map(({ pinged }) => pinged)).toEqual([[red.id]]);
  expect(red.notifications()[0].content).toContain(`/${challenge.message.id})`);
  expect(labels(accepted.message)).toEqual(expect.arrayContaining(['Attack', 'Special', 'Auto', 'Forfeit']));
  expect(turnOn(accepted.message)).toBe(1);
  expect(accepted).toShow('Cinder', '20/20', 'Puddle', '30/30');
  expect(accepted.text).toMatch(/<t:\d+:R>/);

  let battle = await press(accepted.message, [red, ATTACK], [blue, ATTACK]);
  expect(await battleOn(world, battle)).toMatchObject({ turns: 1, hp: [16, 26] });
  expect(battle).toShow('Cinder', '16/20', 'Puddle', '26/30');

  // The battle runs on its snapshot, and nothing is written back until it ends.
  await pickTeam(red, 'Shell');
  expect(await blue.command('trainer')).toShow(caption('Blue', 25), ...listed('Puddle', 1, 30, 0));
  for (let turn = 2; turn <= 4; turn++) battle = await press(battle, [blue, ATTACK], [red, ATTACK]);
  const lastTurn = await press(battle, [red, ATTACK]);
  await Promise.all([blue.click(lastTurn, ATTACK), blue.click(lastTurn, ATTACK)]);
  battle = await ends(world, battle);
  expect(battle).toShow(winsIn('Blue', 5), 'Lagoon');
  expect((await battleOn(world, battle)).hp).toEqual([0, 25]);
  expect(await green.command('trainer', { member: blue })).toShow(
    caption('Blue', 50),
    record(1, 0, 0),
    ...listed('Lagoon', 2, 45, 5),
    t('stat-line', { attack: 15, defence: 18, speed: 4.5 }),
  );
  expect(await red.command('trainer')).toShow(record(0, 1, 0), ...listed('Shell', 1, 12, 0));

  const log = await green.click(battle, LOG);
  expect(log.private).toBe(true);
  expect(log.message.embeds[0].fields.map(({ name }) => name)).toEqual(
    [1, 2, 3, 4, 5].map((turn) => t('battle-turn', { turn })),
  );

  const rematch = await blue.click(battle, REMATCH);
  expect(rematch).toMatchObject({ private: false, pinged: [red.id] });
  expect(await red.click(rematch.message, ACCEPT)).toShow('Lagoon', '45/45', 'Shell');
});

test('what a player chose cannot be told from anything that others see', async () => {
  const world = await duelWorld();
  const { red, blue } = world;
  // A first battle also points to the lessons.
  await forfeit(world, red, await startBattle(world, red, blue));
  const seen = [];
  for (const choice of [ATTACK, SPECIAL, AUTO, SKIP]) {
    const battle = await startBattle(world, red, blue);
    await world.settled();
    const requests = [];
    const stopListening = world.standIn.onRequest(({ method, route, body }) => requests.push({ method, route, body }));
    await red.click(battle, choice);
    await world.settled();
    await expect.poll(() => requests.map(({ method }) => method)).toContain('DELETE');
    stopListening();
    const gameId = buttonsOf(battle)[0].custom_id.split(':')[1];
    seen.push(
      JSON.stringify(requests)
        .replaceAll(gameId, 'game')
        .replace(/<t:\d+/g, '<t:'),
    );
    await forfeit(world, red, battle);
  }
  expect(seen[0]).toContain('Puddle');
  expect(seen).toEqual([seen[0], seen[0], seen[0], seen[0]]);
});

test('each mode and criterion lines a team up as the rules say, and Special brings out who it promised', async () => {
  const world = await duelWorld();
  const { red, blue } = world;
  await pickTeam(red, 'Cinder', 'Puddle', 'Sprout', 'Shell');
  const cases = [
    [{ mode: 'set' }, 'Shell Sprout Puddle Cinder', 'Sprout'],
    [{}, 'Cinder Puddle Sprout Shell', 'Puddle'],
    [{ mode: 'optimise', criterion: 'level' }, 'Shell Sprout Puddle Cinder', 'Cinder'],
    [{ mode: 'optimise' }, 'Sprout Shell Cinder Puddle', 'Puddle'],
    [{ mode: 'optimise', criterion: 'attack' }, 'Sprout Puddle Cinder Shell', 'Shell'],
    [{ mode: 'optimise', criterion: 'defence' }, 'Sprout Cinder Puddle Shell', 'Shell'],
    [{ criterion: 'speed' }, 'Puddle Shell Cinder Sprout', 'Sprout'],
  ] as const;
  for (const [options, line, special] of cases) {
    const battle = await startBattle(world, red, blue, options);
    expect(await battleOn(world, battle)).toMatchObject({ lines: [line.split(' '), ['Puddle']] });
    expect(battle).toShow(line.split(' ')[0]);
    expect(await red.click(battle, DETAILS)).toShow(`Special would make the line ${special}`);
    const played = await press(battle, [red, SPECIAL], [blue, SPECIAL]);
    const { lines, hp } = await battleOn(world, played);
    // Rotate, the default, sends a fighter to the back after its turn. Nobody was hit, so Puddle has only tired.
    expect(lines[0].at(Object.keys(options).length === 0 ? -1 : 0)).toBe(special);
    expect(hp[1]).toBe(29);
    await forfeit(world, blue, battle);
  }
  expect(await recordOf(world, red)).toEqual([7, 0, 0]);
});

test('an instant battle ends at once, in a win or a draw, and gives a team to whoever has none', async () => {
  const world = await duelWorld();
  const { red, blue, green } = world;
  const won = await startBattle(world, red, blue, { play: 'instant' });
  expect(won).toShow(winsIn('Blue', 5), 'Lagoon');

  // Two Pebbles (5 HP) strike together for half a point, so both go 3.5, 2, 0.5, 0.
  await pickTeam(red, 'Pebble');
  await pickTeam(blue, 'Pebble');
  const drawn = await press(won, [red, REMATCH], [blue, ACCEPT]);
  expect(drawn).toShow(t('battle-drawn', { turns: 4 }));
  expect(await red.command('trainer')).toShow(record(0, 1, 1), 'Pebble', level(1));

  const gifted = await startBattle(world, green, blue, { play: 'instant' });
  expect(gifted).toShow(gift('Green'));
  expect(gifted).not.toShow(gift('Blue'));
  expect((await trainerOf(world, green)).team).toHaveLength(6);
});

test('Auto attacks until its player takes over, and a forfeit is confirmed in private', async () => {
  const world = await duelWorld();
  const { red, blue } = world;
  // Taking over in the same turn replaces the attack that Auto had put in.
  let battle = await press(await startBattle(world, red, blue), [red, AUTO], [red, SPECIAL], [blue, ATTACK]);
  expect(await battleOn(world, battle)).toMatchObject({ hp: [16, 29], choosing: ['Red', 'Blue'] });

  battle = await press(battle, [red, AUTO], [blue, ATTACK], [blue, ATTACK]);
  expect(await battleOn(world, battle)).toMatchObject({ turns: 3, hp: [8, 21], onAuto: ['Red'] });
  battle = await press(battle, [red, SPECIAL], [blue, SPECIAL]);
  expect(await battleOn(world, battle)).toMatchObject({ turns: 4, hp: [7, 20], choosing: ['Red', 'Blue'] });

  const question = await blue.click(battle, FORFEIT);
  expect(question.private).toBe(true);
  expect(labels((await blue.click(question.message, DISMISS)).message)).toEqual([]);
  expect(turnOn(world.standIn.current(battle))).toBe(5);
  const ended = await forfeit(world, blue, battle);
  expect(ended).toShow(forfeited('Blue', 'Red'));
  expect(labels(ended)).toEqual(expect.arrayContaining(['Rematch', 'Log']));
  expect(await red.command('trainer')).toShow(record(1, 0, 0), ...listed('Cinder', 1, 20, 4));
});

test('a challenge can be declined, cancelled or found expired, and blocks nothing meanwhile', async () => {
  const world = await duelWorld();
  const { red, blue, green } = world;
  const challenge = async () => (await red.command('challenge', { opponent: blue })).message;
  const [first, second] = [await challenge(), await challenge()];
  expect(hasEnded(await startBattle(world, green, red, { play: 'instant' }))).toBe(true);
  const names = { challenger: bold('Red'), opponent: bold('Blue') };

  const cancelled = await press(first, [red, CANCEL]);
  world.skip(300);
  const expired = await press(second, [blue, ACCEPT]);
  const declined = await press(await challenge(), [blue, DECLINE]);
  expect(declined).toShow(t('challenge-declined', names));
  expect(cancelled).toShow(t('challenge-cancelled', names));
  expect(expired).toShow(t('challenge-expired', names));
  expect([declined, cancelled, expired].map(labels)).toEqual([[], [], ['Send as a sealed duel']]);
  expect(await blue.command('battle resume')).toBeRefused('nothing-to-resume');
});

test('a missed deadline puts a player on Auto, and nobody stays stuck', async () => {
  const world = await duelWorld();
  const { red, blue } = world;
  let battle = await press(await startBattle(world, red, blue), [red, ATTACK]);
  world.skip(90);
  battle = await press(battle, [red, SPECIAL]);
  expect(await battleOn(world, battle)).toMatchObject({ turns: 1, hp: [16, 26], choosing: ['Red'], onAuto: ['Blue'] });
  battle = await press(battle, [blue, ATTACK], [red, ATTACK]);
  expect(await battleOn(world, battle)).toMatchObject({ turns: 2, choosing: ['Red', 'Blue'] });

  world.skip(90);
  expect((await red.command('challenge', { opponent: blue })).pinged).toEqual([blue.id]);
  expect(await battleOn(world, await ends(world, battle))).toMatchObject({ winner: null, turns: 2 });

  // With nobody clicking, the timer does the same.
  await world.restart({ challengeSeconds: 1, turnSeconds: 1 });
  const ignored = await red.command('challenge', { opponent: blue });
  await closes(world, ignored.message);
  await world.restart({ turnSeconds: 1 });
  await ends(world, await startBattle(world, red, blue));
  expect(await recordOf(world, blue)).toEqual([0, 0, 0]);
});

test('editing the data pack changes neither a live battle nor an old log', async () => {
  const world = await duelWorld();
  const { red, blue } = world;
  const battle = await press(await startBattle(world, red, blue), [red, ATTACK], [blue, ATTACK], [red, SPECIAL]);
  await world.restart(smallPack({ roster: ['Cinder,Ice,900,900,900,900,Cinder'], chart: ['Ice,Mud', '1,1', '1,1'] }));

  // Cinder gives up one strike, so Puddle ends 3 HP better off than usual.
  const ended = await press(battle, [blue, AUTO], [red, AUTO]);
  expect(ended).toShow(winsIn('Blue', 5), 'Lagoon');
  expect((await battleOn(world, ended)).hp).toEqual([0, 28]);
  const log = (await red.click(ended, LOG)).text;
  await world.restart(smallPack({ rules: { levelBonus: 7 } }));
  expect((await red.click(ended, LOG)).text).toBe(log);
  expect(await blue.command('trainer')).toShow('Lagoon', level(2));
});
