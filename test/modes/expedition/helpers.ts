import { offers } from '../../../scripts/buttons.js';
import { expeditionRuns, expeditionWeeks } from '../../../src/modes/expedition/store/tables.js';
import { buttonsOf, type Member, type Message } from '../../../src/playground/stand-in/stand-in.js';
import { run, tap } from '../../game/helpers.js';
import type { World } from '../../support/world.js';

/** The week in which every world starts. */
export const WEEK = '2026-W10';
export const FIGHT = /^expedition-fight:.*:true$/;
export const BY_TURNS = /^expedition-fight:.*:false$/;
export const CONTINUE = /^expedition:/;
export const GIVE_UP = /^expedition-quit:/;
export const AGAIN = /^expedition-again$/;
export const SHARE_RUN = /^expedition-share:/;
export const LAST_WEEK = /^expedition-line:/;
export const PASS = /^expedition-pass:/;
export const TAKE = /^expedition-take:/;

export const weekIn = (world: World, week = WEEK) => world.app.service.store.get(expeditionWeeks, week);
export const runOf = (world: World, { id }: Member) => world.app.service.store.get(expeditionRuns, id);

export async function nth(member: Member, message: Message, index: number) {
  return (await member.click(message, { customId: buttonsOf(message)[index].custom_id })).message!;
}

export async function pickStarters(member: Member, lobby: Message, picks = [0, 1, 2]) {
  return (await member.select(lobby, picks.map(String))).message!;
}

/** Starts a run with the first three starters, whatever ended before. */
export async function setOff(member: Member, picks?: number[]) {
  const opened = await run(member, 'expedition');
  const hasEnded = buttonsOf(opened).some(({ custom_id }) => AGAIN.test(custom_id));
  return pickStarters(member, hasEnded ? await tap(member, opened, AGAIN) : opened, picks);
}

export const giveUp = (member: Member, stage: Message) => tap(member, stage, GIVE_UP, GIVE_UP);

/** Follows the stored line by its buttons, and returns the screen after the last of these stages. */
export async function followLine(world: World, member: Member, { from = 0, to = 12, week = WEEK } = {}) {
  let screen = await run(member, 'expedition');
  if (offers(screen, /^expedition-leave:/)) screen = await tap(member, screen, CONTINUE);
  const { line } = await weekIn(world, week);
  if (from === 0) screen = await setOff(member, line.starters);
  for (const { order, reward, replacing } of line.legs.slice(from, to)) {
    for (const place of order.slice(0, -1)) screen = await nth(member, screen, place);
    screen = await tap(member, screen, FIGHT, CONTINUE);
    if (reward !== undefined) screen = await nth(member, screen, reward);
    if (replacing !== undefined) screen = await nth(member, screen, replacing);
  }
  return screen;
}
