import { expect, test } from 'vitest';
import {
  ATTACK,
  AUTO,
  CLIMB,
  DETAILS,
  FIRST,
  hasEnded,
  LAST,
  LOG,
  NEXT,
  offers,
  PREVIOUS,
  RANDOM_TEAM,
  ROLL,
  SAVE_TEAM,
  SPECIAL,
} from '../../scripts/buttons.js';
import { menusOf, textOf } from '../../src/playground/stand-in/stand-in.js';
import { battleOn, gameBehind } from '../support/facts.js';
import { level, page, t } from '../support/phrases.js';
import { pickTeam, press, smallPack, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';

// The stand-in refuses whatever is over one of Discord's limits, and a world fails its test on any refusal.

const longName = (start) => start.padEnd(24, '*_~`|');
const turn = (turn) => t('battle-turn', { turn });
const TYPES = Array.from({ length: 25 }, (_, index) => longName(`T${index}t`));
const speciesName = (index, form = 0) => longName(`S${index}f${form}f`);

/** 500 species with ten forms each, of which 476 share the first type. */
function widestPack(stats, effectiveness, rules) {
  const roster = Array.from({ length: 500 }, (_, index) => {
    const line = Array.from({ length: 10 }, (_, form) => speciesName(index, form)).join('>');
    return `${speciesName(index)},${TYPES[index < 25 ? index : 0]},${stats},${line}`;
  });
  const chart = [TYPES.join(), ...TYPES.map((_, row) => TYPES.map((_, column) => effectiveness(row, column)).join())];
  return smallPack({ roster, chart, rules: { teamLimit: 12, ...rules } });
}

function longNamed(world) {
  return ['*', '_'].map((mark, index) => world.guild.addMember({ name: `Member${index}`, nick: mark.repeat(32) }));
}

test('the longest battle, twelve a side at the HP limit with no hit landing, ends and pages its log', async () => {
  const settings = smallPack({
    roster: [`${longName('Wall')},Fog,10000,1,1,1,${longName('Wall')}`],
    chart: ['Fog,Mud', '0,0', '0,0'],
    rules: { teamLimit: 12, levelBonus: 0 },
  });
  const world = await startWorld({ settings });
  const [one, two] = longNamed(world);
  // Each pair loses 1 HP a turn, and faints together after 10,000.
  const ended = await startBattle(world, one, two, { play: 'instant' });
  expect(ended).toShow(t('battle-drawn', { turns: 120_000 }));
  const first = await press(ended, [one, LOG]);
  expect(first).toShow(page(1, 20_000));
  expect(await press(first, [one, NEXT])).toShow(turn(7), turn(12), page(2, 20_000));
  const last = await press(first, [one, LAST]);
  expect(last).toShow(turn(120_000), page(20_000, 20_000));
  expect(await press(last, [one, PREVIOUS])).toShow(turn(119_994));
  expect(textOf(await press(last, [one, FIRST]))).toBe(textOf(first));
});

test('every screen fits with the widest pack, and the editor reaches every species', async () => {
  const settings = widestPack('20.25,33.33,11.11,7.77', (row, column) => (row + column + 1) / 8, {});
  const world = await startWorld({ settings });
  const [one, two] = longNamed(world);

  let { message: editor } = await one.select((await one.command('pick-team')).message, TYPES[0]);
  const offered = new Set();
  for (let pages = 0; pages < 20; pages++) {
    for (const { label } of menusOf(editor)[1].options) offered.add(label);
    editor = (await one.select(editor, t('editor-more'))).message;
  }
  expect(offered.size).toBe(476 + 1);
  expect(textOf(await press(editor, [one, RANDOM_TEAM], [one, SAVE_TEAM]))).toContain('\n12 · ');
  expect((await one.autocomplete('dex', 'name', 'f9f')).choices).toHaveLength(25);
  expect(await one.command('dex', { name: speciesName(0, 9) })).toShow(level(10), t('dex-takes'));

  const teamFrom = (start) => Array.from({ length: 12 }, (_, slot) => speciesName(start + slot));
  await pickTeam(one, ...teamFrom(0));
  await pickTeam(two, ...teamFrom(12));
  const opening = await startBattle(world, one, two, { mode: 'rotate' });
  const live = await press(opening, [one, SPECIAL], [two, ATTACK]);
  const details = (await one.click(live, DETAILS)).message;
  for (const { value } of details.embeds[0].fields.filter(({ name }) => /🔴|🔵/u.test(name)))
    expect(value).not.toMatch(/\n…$/);
  expect(textOf(live)).toMatch(/<t:\d+:R>/);
  const ended = await press(live, [one, AUTO], [two, AUTO]);
  expect(textOf(await press(ended, [one, LOG]))).not.toContain('…');
  expect(hasEnded(await startBattle(world, one, two, { play: 'instant' }))).toBe(true);
  expect(await one.command('trainer')).toShow('12 ·', 25, t('trainer-tower'), t('risk-name'));
  expect((await one.command('battle history')).text).toContain('2 · ');
  expect((await one.command('tower start', { enemies: 10 })).message.embeds[0].fields).toHaveLength(11);
  expect(await one.command('tower climb')).toShow(t('tower-battle-title', { floor: 1, number: 1 }));
});

test('the longest tower run, ten enemies of ten lives, is played to its end', async () => {
  // Nobody levels up, and the one strong species is all but never drawn for an enemy.
  const weak = Array.from({ length: 499 }, (_, index) => `Weak${index},Stone,1,1,1,1,Weak${index}`);
  const rules = { teamLimit: 2, minLives: 10, maxLives: 10, maxLevel: 1 };
  const world = await startWorld({ settings: smallPack({ roster: ['Titan,Stone,99,99,99,9,Titan', ...weak], rules }) });
  const [one] = longNamed(world);
  await pickTeam(one, 'Titan', 'Titan');
  let { message } = await one.command('tower start', { enemies: 10 });
  while (offers(message, CLIMB)) message = await press(message, [one, CLIMB]);
  expect(await battleOn(world, message)).toMatchObject({ number: 100, lives: 10, enemiesDefeated: 100 });
  expect(message).toShow(t('tower-cleared', { floor: 1 }));
});

test.each([
  ['the shipped units', undefined],
  [
    'the wordiest units',
    [1, 2, 3, 4, 5, 6].map((n) => ({ name: longName(`U${n}`), cost: 1, health: 1, hitsOn: 6, dice: 2 })),
  ],
  ['the slowest units', [{ name: longName('Slug'), cost: 1, health: 10, hitsOn: 6, dice: 1 }]],
])('a Risk match at 300 coins fits with %s', async (_, riskUnits) => {
  const world = await startWorld({ settings: smallPack({ rules: { riskUnits } }) });
  const [one] = longNamed(world);
  const match = await one.command('risk', { budget: 300 });
  const { rounds } = await gameBehind(world, match.message);
  expect(match).toShow(rounds, t('risk-survivors', { army: '' }).trim());
  // Its odds may take long enough for the log to come as a follow-up.
  await one.click(match.message, LOG);
  await world.settled();
  const log = one.messages().at(-1);
  expect(textOf(log)).not.toContain('…');
  // Those odds take seconds in which the game's clock, and so the rate limit, stands still.
  world.skip(6);
  await one.click(log, LAST);
  await world.settled();
  expect(world.standIn.current(log)).toShow(t('risk-round', { round: rounds }));
  world.skip(6);
  const byRounds = await one.command('risk', { budget: 300, play: 'turns' });
  expect(await press(byRounds.message, [one, ROLL])).toShow(t('risk-round', { round: 1 }));
});
