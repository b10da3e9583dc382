import { buttonFor, PICK, RANDOM_LINE, SEAL } from '../../../scripts/buttons.js';
import { buttonsOf, type Member, type Message } from '../../../src/playground/stand-in/stand-in.js';
import type { World } from '../../support/world.js';
import { gameOf, run, tap } from '../../game/helpers.js';

export const HOUR = 3600;

export const startPicking = (member: Member, options = {}) => run(member, 'challenge', { play: 'sealed', ...options });

/** Taps places of the pool, in this order. */
export async function tapLine(member: Member, picker: Message, line: readonly number[]) {
  for (const place of line) picker = await tap(member, picker, buttonsOf(picker)[place].custom_id);
  return picker;
}

export const lineOn = (picker: Message) => buttonFor(picker, SEAL).custom_id.split(':')[3].split('').map(Number);

/** Seals a random line, and returns the public challenge. */
export async function sendDuel(world: World, member: Member, options = {}) {
  const card = await tap(member, await startPicking(member, options), RANDOM_LINE, SEAL);
  await world.settled();
  return card;
}

/** Answers with a random line, and returns the result. */
export async function answerDuel(world: World, member: Member, card: Message) {
  const result = await tap(member, card, PICK, RANDOM_LINE, SEAL);
  await world.settled();
  return result;
}

export const poolOn = async (world: World, message: Message) => (await gameOf(world, message)).terms.pool;

export async function exportOf(world: World, member: Member) {
  const { attachments } = await run(member, 'privacy export');
  return JSON.parse(world.standIn.file(attachments[0].id).data.toString());
}
