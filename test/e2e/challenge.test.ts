import { expect, test } from 'vitest';
import {
  ACCEPT,
  ATTACK,
  AUTO,
  CANCEL,
  DECLINE,
  FORFEIT,
  LOG,
  REMATCH,
  SPECIAL,
  turnOn,
} from '../../scripts/buttons.js';
import { buttonsOf, textOf } from '../../src/playground/stand-in/stand-in.js';
import { closes, recordOf } from '../support/facts.js';
import { forfeit, labels, pickTeam, press, shows, smallPack, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';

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
  expect(accepted.followUps.map(({ pinged }) => pinged)).toEqual([[red.id]]);
  expect(accepted.followUps[0].content).toContain(`/${challenge.message.id})`);
  expect(labels(accepted.message)).toEqual(['Attack', 'Special', 'Auto', 'Forfeit']);
  expect(accepted.text).toMatch(/Battle · Set · Turn 1[^]*20\/20 HP[^]*30\/30 HP[^]*Auto takes over <t:\d+:R>/);

  let battle = await press(accepted.message, [red, ATTACK], [blue, ATTACK]);
  expect(textOf(battle)).toContain('**Cinder** hit Puddle for **3**, leaving 27 HP. Not very effective.');
  expect(textOf(battle)).toContain('**Puddle** hit Cinder for **3**, leaving 17 HP. Super effective!');
  expect(textOf(battle)).toMatch(/Red · Pokédex 50%[^]*16\/20 HP[^]*26\/30 HP/);

  // The battle runs on its snapshot, and nothing is written back until it ends.
  await pickTeam(red, 'Shell');
  expect((await blue.command('trainer')).text).toMatch(/Completion: 25%[^]*Puddle · Lv 1\nWater · 30 HP · 0 exp/);
  for (let turn = 2; turn <= 4; turn++) battle = await press(battle, [blue, ATTACK], [red, ATTACK]);
  const lastTurn = await press(battle, [red, ATTACK]);
  await Promise.all([blue.click(lastTurn, ATTACK), blue.click(lastTurn, ATTACK)]);
  battle = await shows(world, battle, '**Blue** wins in 5 turns');
  expect(textOf(battle)).toMatch(/25\/45 HP[^]*\*\*Cinder\*\* fainted[^]*evolved into \*\*Lagoon\*\*/);
  expect((await green.command('trainer', { member: blue })).text).toMatch(
    /Completion: 50%[^]*1W 0L 0D[^]*Lagoon · Lv 2\nWater · 45 HP · 5 exp\n-# Atk 15 · Def 18 · Spd 4.5/,
  );
  expect((await red.command('trainer')).text).toMatch(/0W 1L 0D[^]*Shell · Lv 1\nWater · 12 HP · 0 exp/);

  const log = await green.click(battle, LOG);
  expect(log.private).toBe(true);
  expect(log.message.embeds[0].fields.map(({ name }) => name)).toEqual([1, 2, 3, 4, 5].map((turn) => `Turn ${turn}`));

  const rematch = await blue.click(battle, REMATCH);
  expect(rematch).toMatchObject({ private: false, pinged: [red.id] });
  expect((await red.click(rematch.message, ACCEPT)).text).toMatch(/\*\*Lagoon\*\* · Lv 2[^]*45\/45 HP[^]*Shell/);
});

test('what a player chose cannot be told from anything that others see', async () => {
  const world = await duelWorld();
  const { red, blue } = world;
  const seen = [];
  for (const choice of [ATTACK, SPECIAL, AUTO]) {
    const battle = await startBattle(world, red, blue);
    await world.settled();
    const requests = [];
    const stopListening = world.standIn.onRequest(({ method, route, body }) => requests.push({ method, route, body }));
    await red.click(battle, choice);
    await world.settled();
    stopListening();
    const gameId = buttonsOf(battle)[0].custom_id.split(':')[1];
    seen.push(
      JSON.stringify(requests)
        .replaceAll(gameId, 'game')
        .replace(/<t:\d+/g, '<t:'),
    );
    await forfeit(world, red, battle);
  }
  expect(seen[0]).toContain('**Red** has chosen');
  expect(seen[0]).toContain('**Blue** is choosing');
  expect(seen).toEqual([seen[0], seen[0], seen[0]]);
});

test('each mode and criterion lines a team up as the rules say, and Special brings out who it promised', async () => {
  const world = await duelWorld();
  const { red, blue } = world;
  await pickTeam(red, 'Cinder', 'Puddle', 'Sprout', 'Shell');
  const cases = [
    [{ mode: 'set' }, 'Shell Sprout Puddle Cinder', 'Sprout'],
    [{ mode: 'rotate' }, 'Cinder Puddle Sprout Shell', 'Puddle'],
    [{ mode: 'optimise', criterion: 'level' }, 'Shell Sprout Puddle Cinder', 'Cinder'],
    [{ mode: 'optimise' }, 'Sprout Shell Cinder Puddle', 'Puddle'],
    [{ mode: 'optimise', criterion: 'attack' }, 'Sprout Puddle Cinder Shell', 'Shell'],
    [{ mode: 'optimise', criterion: 'defence' }, 'Sprout Cinder Puddle Shell', 'Shell'],
    [{ criterion: 'speed' }, 'Puddle Shell Cinder Sprout', 'Sprout'],
  ] as const;
  for (const [options, line, special] of cases) {
    const battle = await startBattle(world, red, blue, options);
    const [ours, , choices] = battle.embeds[0].fields.map(({ value }) => value);
    expect(ours.match(/Cinder|Puddle|Sprout|Shell/g)).toEqual(line.split(' '));
    expect(choices).toContain(`🔴 Special would bring in **${special}**`);
    expect(choices).toContain('🔵 Special would keep **Puddle**');
    const played = textOf(await press(battle, [red, SPECIAL], [blue, SPECIAL]));
    expect(played).toContain(`**${special}** came in for ${line.split(' ')[0]}`);
    expect(played).not.toContain(' hit ');
    await forfeit(world, blue, battle);
  }
  expect(await recordOf(world, red)).toEqual([7, 0, 0]);
});

test('an instant battle ends at once, in a win or a draw, and gives a team to whoever has none', async () => {
  const world = await duelWorld();
  const { red, blue, green } = world;
  const won = await startBattle(world, red, blue, { play: 'instant' });
  expect(textOf(won)).toMatch(/\*\*Blue\*\* wins in 5 turns[^]*Puddle beat Cinder and evolved into \*\*Lagoon\*\*/);

  // Two Pebbles (5 HP) strike together for half a point, so both go 3.5, 2, 0.5, 0.
  await pickTeam(red, 'Pebble');
  await pickTeam(blue, 'Pebble');
  const drawn = await press(won, [red, REMATCH], [blue, ACCEPT]);
  expect(textOf(drawn)).toContain("It's a **draw** after 4 turns");
  expect((await red.command('trainer')).text).toMatch(/0W 1L 1D[^]*Pebble · Lv 1/);

  const gifted = textOf(await startBattle(world, green, blue, { play: 'instant' }));
  expect(gifted).toContain('**Green** had no team, so got a random one');
  expect(gifted).not.toContain('**Blue** had no team');
  expect((await green.command('trainer')).text).toMatch(/\n6 · \w+ · Lv/);
});

test('Auto attacks until its player takes over, and a forfeit is confirmed in private', async () => {
  const world = await duelWorld();
  const { red, blue } = world;
  // Taking over in the same turn replaces the attack that Auto had put in.
  let battle = await press(await startBattle(world, red, blue), [red, AUTO], [red, SPECIAL], [blue, ATTACK]);
  expect(textOf(battle)).toMatch(/29\/30 HP[^]*\*\*Cinder\*\* stayed in front[^]*\*\*Red\*\* is choosing/);

  battle = await press(battle, [red, AUTO], [blue, ATTACK], [blue, ATTACK]);
  expect(textOf(battle)).toMatch(/Turn 4[^]*21\/30 HP[^]*\*\*Red\*\* is on Auto/);
  battle = await press(battle, [red, SPECIAL], [blue, SPECIAL]);
  expect(textOf(battle)).toMatch(/Turn 5[^]*7\/20 HP[^]*20\/30 HP[^]*\*\*Red\*\* is choosing/);

  const question = await blue.click(battle, FORFEIT);
  expect(question.private).toBe(true);
  expect(labels((await blue.click(question.message, 'Keep playing')).message)).toEqual([]);
  expect(turnOn(world.standIn.current(battle))).toBe(5);
  const ended = await forfeit(world, blue, battle);
  expect(textOf(ended)).toContain('**Red** wins: **Blue** forfeited');
  expect(labels(ended)).toEqual(expect.arrayContaining(['Rematch', 'Log']));
  expect((await red.command('trainer')).text).toMatch(/1W 0L 0D[^]*Cinder · Lv 1\nFire · 20 HP · 4 exp/);
});

test('a challenge can be declined, cancelled or found expired, and blocks nothing meanwhile', async () => {
  const world = await duelWorld();
  const { red, blue, green } = world;
  const challenge = async () => (await red.command('challenge', { opponent: blue })).message;
  const [first, second, third] = [await challenge(), await challenge(), await challenge()];
  expect(textOf(await startBattle(world, green, red, { play: 'instant' }))).toMatch(/wins|draw/);

  const declined = await press(first, [blue, DECLINE]);
  const cancelled = await press(second, [red, CANCEL]);
  world.skip(300);
  const expired = await press(third, [blue, ACCEPT]);
  expect(textOf(declined)).toContain("**Blue** declined **Red**'s challenge");
  expect(textOf(cancelled)).toContain('**Red** cancelled');
  expect(textOf(expired)).toContain('expired');
  expect([declined, cancelled, expired].flatMap(labels)).toEqual([]);
  expect(await blue.command('battle resume')).toBeRefused('nothing-to-resume');
});

test('a missed deadline puts a player on Auto, and nobody stays stuck', async () => {
  const world = await duelWorld();
  const { red, blue } = world;
  let battle = await press(await startBattle(world, red, blue), [red, ATTACK]);
  world.skip(90);
  battle = await press(battle, [red, SPECIAL]);
  expect(textOf(battle)).toMatch(/Turn 2[^]*\*\*Puddle\*\* hit[^]*\*\*Red\*\* is choosing[^]*\*\*Blue\*\* is on Auto/);
  battle = await press(battle, [blue, ATTACK], [red, ATTACK]);
  expect(textOf(battle)).toMatch(/Turn 3[^]*\*\*Blue\*\* is choosing/);

  world.skip(90);
  expect((await red.command('challenge', { opponent: blue })).pinged).toEqual([blue.id]);
  await shows(world, battle, '**Blue** wins in 5 turns');

  // With nobody clicking, the timer does the same.
  await world.restart({ challengeSeconds: 1, turnSeconds: 1 });
  const ignored = await red.command('challenge', { opponent: blue });
  expect(labels(await closes(world, ignored.message))).toEqual([]);
  await world.restart({ turnSeconds: 1 });
  await shows(world, await startBattle(world, red, blue), '**Blue** wins');
  expect(await recordOf(world, blue)).toEqual([2, 0, 0]);
});

test('editing the data pack changes neither a live battle nor an old log', async () => {
  const world = await duelWorld();
  const { red, blue } = world;
  const battle = await press(await startBattle(world, red, blue), [red, ATTACK], [blue, ATTACK], [red, SPECIAL]);
  await world.restart(smallPack({ roster: ['Cinder,Ice,900,900,900,900,Cinder'], chart: ['Ice,Mud', '1,1', '1,1'] }));

  // Cinder gives up one strike, so Puddle ends 3 HP better off than usual.
  const ended = await press(battle, [blue, AUTO], [red, AUTO]);
  expect(textOf(ended)).toMatch(/\*\*Blue\*\* wins in 5 turns[^]*Lagoon[^]*28\/45 HP/);
  const log = (await red.click(ended, LOG)).text;
  await world.restart(smallPack({ rules: { levelBonus: 7 } }));
  expect((await red.click(ended, LOG)).text).toBe(log);
  expect((await blue.command('trainer')).text).toContain('Lagoon · Lv 2');
});
