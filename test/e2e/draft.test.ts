import { expect, test } from 'vitest';
import { ACCEPT, army, DETAILS, offers, ROLL } from '../../scripts/buttons.js';
import type { RiskGame } from '../../src/model/game.js';
import { buttonsOf, type Member, type Message, textOf } from '../../src/playground/stand-in/stand-in.js';
import { gameOf, run, tap } from '../game/helpers.js';
import { becomes, gameBehind } from '../support/facts.js';
import { bold, t } from '../support/phrases.js';
import { startWorld, type World } from '../support/world.js';

const COSTS: Record<string, number> = { 'Siege Machine': 10, Archer: 2, Knight: 3, Footman: 1 };

/** The armies that a draft's message shows, each on the line that its name starts. */
function offersIn(message: Message) {
  const lines = textOf(message).split('\n');
  return buttonsOf(message).map(({ label }) => lines.find((line) => line.startsWith(bold(label))).split(' · ')[1]);
}

const oddsIn = (text: string) => [...text.matchAll(/(\d+)%/g)].map(([, percent]) => Number(percent));

function costOf(army: string) {
  return army.split(', ').reduce((sum, part) => sum + Number.parseInt(part) * COSTS[part.split(' × ')[1]!]!, 0);
}

async function startDraft(world: World, options = {}) {
  const { red, blue } = world;
  const draft = await tap(blue, await run(red, 'risk', { opponent: blue, ...options }), ACCEPT);
  const [first, second]: [Member, Member] = (await gameBehind(world, draft)).first === 0 ? [red, blue] : [blue, red];
  return { draft, first, second };
}

test('against the computer: three armies to draft from, odds after every round, and no rating', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const draft = await run(red, 'risk', { draft: true, play: 'turns' });
  const armies = offersIn(draft);
  expect(new Set(armies).size).toBe(3);
  expect(armies.map(costOf)).toEqual([30, 30, 30]);
  expect(await blue.click(draft, army(1))).toBeRefused('spectator');
  await world.restart();

  let match = await tap(red, draft, army(2));
  expect(match).toShow('Red', ...armies[1].split(', '), '🔵');
  expect(textOf(await tap(red, draft, army(3)))).toBe(textOf(match));
  for (let round = 0; offers(match, ROLL); round++) {
    const { odds } = await gameBehind(world, match);
    const [ours, theirs] = oddsIn(textOf(match));
    expect(Math.abs(ours - odds[round] * 100)).toBeLessThanOrEqual(1);
    expect(ours + theirs).toBe(100);
    match = await tap(red, match, ROLL);
  }
  const { result } = await gameBehind(world, match);
  expect(match).toShow('🏆', ['Red', 'Computer'][result.winner]);
  expect(await red.click(match, DETAILS)).toShow(`${['🔴', '🔵'][result.winner]} 100%`);
  expect(result.ratings).toBeUndefined();
  expect(await red.command('ladder', { game: 'risk' })).toShow(t('ladder-empty'));
});

test('the odds are those of the rules, and only a long shot is called an upset', async () => {
  const world = await startWorld();
  // One Footman each hits a third of the time, so the first mover wins (1/3) / (1 - 4/9) = 60%.
  const duel = (await world.red.command('risk', { budget: 1 })).text;
  expect(Math.abs(oddsIn(duel)[0] - 60)).toBeLessThanOrEqual(2);
  expect(duel).not.toContain('😮');

  const seen = new Set<boolean>();
  for (let tries = 0; tries < 40 && seen.size < 2; tries++) {
    const match = await run(world.red, 'risk', { budget: 10 });
    const { odds, result } = await gameOf<RiskGame>(world, match);
    const wasLongShot = odds.some((chance) => chance !== null && (result!.winner === 0 ? chance : 1 - chance) < 0.3);
    expect(textOf(match).includes('😮')).toBe(wasLongShot);
    seen.add(wasLongShot);
  }
  expect(seen.size).toBe(2);
});

test('between members: the first move is drawn, the second picks from more, and only 30 coins is rated', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  expect(await red.command('risk', { opponent: blue, draft: false })).toBeRefused('opponent-needs-draft');
  expect(await red.command('risk', { opponent: red })).toBeRefused('challenge-self');
  expect(await red.inDm().command('risk', { opponent: blue })).toBeRefused('needs-company');

  const firstMovers = new Set<Member>();
  for (let tries = 0; tries < 20 && firstMovers.size < 2; tries++) {
    const { draft, first, second } = await startDraft(world, { budget: 12 });
    firstMovers.add(first);
    const { result } = await gameBehind(world, await tap(second, await tap(first, draft, army(1)), army(1)));
    expect({ ...result, rewards: undefined }).toEqual({ winner: expect.any(Number), forfeit: false });
  }
  expect(firstMovers.size).toBe(2);
  expect(await red.command('ladder', { game: 'risk' })).toShow(t('ladder-empty'));

  const { draft, first, second } = await startDraft(world);
  expect(offersIn(draft)).toHaveLength(3);
  expect(await second.click(draft, army(1))).toBeRefused('not-your-pick');
  const reply = await tap(first, draft, army(3));
  expect(reply).toShow(first.user.global_name, offersIn(draft)[2]);
  expect(offersIn(reply).length).toBeGreaterThan(3);
  expect(new Set(offersIn(reply).map(costOf))).toEqual(new Set([30]));
  const result = textOf(await tap(second, reply, army(4)));
  const winner = /🏆 \*\*(\w+)/.exec(result)![1];
  expect(result).toShow(winner, 1000, 1105);
  expect(await red.command('ladder', { game: 'risk' })).toShow(
    '#1',
    winner,
    t('ladder-rating', { settled: false, points: 1105, games: 1 }),
  );
  expect(await red.command('ladder')).toShow(t('ladder-empty'));
});

test('a late drafter gets Army 1, and a match that nobody rolls in plays itself out', async () => {
  const world = await startWorld();
  const { draft, first } = await startDraft(world, { play: 'turns' });
  world.skip(91);
  const reply = await tap(first, draft, army(3));
  expect(reply).toShow(first.user.global_name, offersIn(draft)[0]);
  expect(offers(await tap(first === world.red ? world.blue : world.red, reply, army(1)), ROLL)).toBe(true);
  await world.restart();
  world.skip(91);
  await first.command('battle resume');
  await becomes(world, draft, (message) => textOf(message).includes('1105'));
});
