import { expect } from 'vitest';
import { ATTACK, ERASE, offers, SPECIAL } from '../../scripts/buttons.js';
import { runInSlices } from '../../src/ai/scheduler.js';
import type { BattleGame, Game } from '../../src/model/game.js';
import { buttonsOf, type Member, type Message } from '../../src/playground/stand-in/stand-in.js';
import { games } from '../../src/store/tables/game.js';
import { trainers } from '../../src/store/tables/trainer.js';
import { dailyPuzzle } from '../ai/built.js';
import { t } from '../support/phrases.js';
import { storedRows } from '../support/play.js';
import type { World } from '../support/world.js';

export const DAY = 86_400;

export const gameIdOf = (message: Message) => buttonsOf(message)[0]!.custom_id!.split(':')[1]!;
export const trainerOf = (world: World, { id }: Member) => world.app.service.store.get(trainers, id);

export async function gameOf<G extends Game = BattleGame>(world: World, message: Message) {
  return (await world.app.service.store.get(games, gameIdOf(message))) as G;
}

export async function run(member: Member, ...command: Parameters<Member['command']>) {
  return (await member.command(...command)).message!;
}

/** Presses a button, then the next on whatever that showed, and so on. */
export async function tap(member: Member, message: Message, ...buttons: (RegExp | string)[]) {
  for (const button of buttons) message = (await member.click(message, button)).message!;
  return message;
}

export function pickRanked(member: Member, ...names: string[]) {
  const slots = Object.fromEntries(names.map((name, slot) => [`pokemon${slot + 1}`, name]));
  return member.command('pick-team', { ...slots, ranked: true });
}

/** Plays letters (`A`, `S`) against the computer, and then attacks to the end. */
export async function playOut(member: Member, message: Message, letters = '') {
  for (let turn = 0; offers(message, ATTACK); turn++) {
    message = await tap(member, message, letters[turn] === 'S' ? SPECIAL : ATTACK);
  }
  return message;
}

export async function bothPress(one: Member, other: Member, message: Message, button: RegExp | string) {
  return tap(other, await tap(one, message, button), button);
}

export async function erase(member: Member) {
  const done = await tap(member, await run(member, 'privacy delete'), ERASE);
  expect(done).toShow(t('privacy-erased'));
}

export async function solutionOn(world: World, date: string) {
  return (await runInSlices(dailyPuzzle(world.app.service.pack, date)))!.solution;
}

export async function solveDaily(world: World, member: Member) {
  const puzzle = await run(member, 'daily');
  return playOut(member, puzzle, await solutionOn(world, (await gameOf(world, puzzle)).purpose.date));
}

export const allRows = (world: World) => storedRows(world) as Promise<{ key: string; value: string }[]>;
