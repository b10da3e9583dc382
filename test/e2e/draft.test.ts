import { expect, test } from 'vitest';
import { ACCEPT, army, ROLL } from '../../scripts/buttons.js';
import type { RiskGame } from '../../src/model/game.js';
import { type Member, type Message, textOf } from '../../src/playground/stand-in/stand-in.js';
import { gameOf, run, tap } from '../game/helpers.js';
import { shows } from '../support/play.js';
import { startWorld, type World } from '../support/world.js';

const COSTS: Record<string, number> = { 'Siege Machine': 10, Archer: 2, Knight: 3, Footman: 1 };

const offersIn = (message: Message) =>
  [...textOf(message).matchAll(/\*\*Army \d\*\* · (.*)/g)].map(([, army]) => army!);

function costOf(army: string) {
  return army.split(', ').reduce((sum, part) => sum + Number.parseInt(part) * COSTS[part.split(' × ')[1]!]!, 0);
}

async function startDraft({ red, blue }: World, options = {}) {
  const draft = await tap(blue, await run(red, 'risk', { opponent: blue, ...options }), ACCEPT);
  const [first, second]: [Member, Member] = textOf(draft).includes('**Red** attacks first') ? [red, blue] : [blue, red];
  return { draft, first, second };
}

test('against the computer: three armies to draft from, odds after every round, and no rating', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const draft = await run(red, 'risk', { draft: true, play: 'turns' });
  const offers = offersIn(draft);
  expect(new Set(offers).size).toBe(3);
  expect(offers.map(costOf)).toEqual([30, 30, 30]);
  expect(await blue.click(draft, army(1))).toBeRefused('spectator');
  await world.restart();

  let match = await tap(red, draft, army(2));
  expect(textOf(match)).toContain(`🔴 Red\n${offers[1]!.replaceAll(', ', '\n')}\n🔵`);
  expect(textOf(match)).toMatch(/Chance to win before the first roll\n🔴 \d+% · 🔵 \d+%/);
  expect(textOf(await tap(red, draft, army(3)))).toBe(textOf(match));
  for (let round = 1; offers(match, ROLL); round++) {
    match = await tap(red, match, ROLL);
    const [, mine, theirs] = new RegExp(`Round ${round} · Odds now 🔴 (\\d+)% · 🔵 (\\d+)%`).exec(textOf(match))!;
    expect(Number(mine) + Number(theirs)).toBe(100);
  }
  expect(textOf(match)).toMatch(/\*\*Red\*\* wins[^]*🔴 100%|\*\*Computer\*\* wins[^]*🔵 100%/);
  expect(textOf(match)).not.toContain('rating');
  expect((await red.command('ladder', { game: 'risk' })).text).toContain('Nobody is on this ladder');
});

test('the odds are those of the rules, and only a long shot is called an upset', async () => {
  const world = await startWorld();
  // One Footman each hits a third of the time, so the first mover wins (1/3) / (1 - 4/9) = 60%.
  const duel = (await world.red.command('risk', { budget: 1 })).text;
  expect(Math.abs(Number(/first roll\n🔴 (\d+)%/.exec(duel)![1]) - 60)).toBeLessThanOrEqual(2);
  expect(duel).not.toContain('upset');

  const seen = new Set<boolean>();
  for (let tries = 0; tries < 40 && seen.size < 2; tries++) {
    const match = await run(world.red, 'risk', { budget: 10 });
    const { odds, result } = await gameOf<RiskGame>(world, match);
    const wasLongShot = odds.some((chance) => (result!.winner === 0 ? chance : 1 - chance) < 0.3);
    expect(/An upset!.* just \d+%/.test(textOf(match))).toBe(wasLongShot);
    seen.add(wasLongShot);
  }
  expect(seen.size).toBe(2);
});

test('between members: the first move is drawn, the second picks from more, and only 30 coins is rated', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  expect(await red.command('risk', { opponent: blue, draft: false })).toBeRefused('opponent-needs-draft');
  expect(await red.command('risk', { opponent: red })).toBeRefused('challenge-self');
  expect(await red.inDm().command('risk', { opponent: blue })).toBeRefused('server-only');

  const firstMovers = new Set<Member>();
  for (let tries = 0; tries < 20 && firstMovers.size < 2; tries++) {
    const { draft, first, second } = await startDraft(world, { budget: 12 });
    firstMovers.add(first);
    expect(textOf(await tap(second, await tap(first, draft, army(1)), army(1)))).toMatch(/wins in(?![^]*rating)/);
  }
  expect(firstMovers.size).toBe(2);
  expect((await red.command('ladder', { game: 'risk' })).text).toContain('Nobody is on this ladder');

  const { draft, first, second } = await startDraft(world);
  expect(offersIn(draft)).toHaveLength(3);
  expect(await second.click(draft, army(1))).toBeRefused('not-your-pick');
  const reply = await tap(first, draft, army(3));
  expect(textOf(reply)).toContain(`attacks first, with ${offersIn(draft)[2]}.`);
  expect(offersIn(reply).length).toBeGreaterThan(3);
  expect(new Set(offersIn(reply).map(costOf))).toEqual(new Set([30]));
  const result = textOf(await tap(second, reply, army(4)));
  const winner = /🏆 \*\*(\w+)/.exec(result)![1];
  expect(result).toContain(`**${winner}**: rating 1000 → **1105**`);
  expect((await red.command('ladder', { game: 'risk' })).text).toContain(
    `🥇 **${winner}** · 1105 (provisional) · 1 game`,
  );
  expect((await red.command('ladder')).text).toContain('Nobody is on this ladder');
});

test('a late drafter gets Army 1, and a match that nobody rolls in plays itself out', async () => {
  const world = await startWorld();
  const { draft, first } = await startDraft(world, { play: 'turns' });
  world.skip(91);
  const reply = await tap(first, draft, army(3));
  expect(textOf(reply)).toContain(`attacks first, with ${offersIn(draft)[0]}.`);
  for (const next of ['Either player may roll', 'rating 1000 → **1105**']) {
    await world.restart();
    world.skip(91);
    await first.command('battle resume');
    await shows(world, draft, next);
  }
});
