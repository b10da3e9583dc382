import { ATTACK, AUTO, offers, SPECIAL } from '../../scripts/buttons.js';
import { type Member, type Message } from '../../src/playground/stand-in/stand-in.js';
import type { World } from '../support/world.js';
import type { Tourist } from './tourist.js';

/** Every stop is given two French members whose names are as long as Discord allows, and have no Latin letter. */
export interface Party {
  world: World;
  tourist: Tourist;
  one: Member;
  two: Member;
}

/** Whatever would end a game or start another. */
export const PLAYS = /^(move|concede|rematch|retry|climb|roll|draft|lesson|puzzle)\b/;

export async function playOut({ tourist }: Party, members: Member[], message: Message): Promise<Message> {
  await tourist.explore(members[0], message, PLAYS);
  for (const button of [SPECIAL, ATTACK, ATTACK, ATTACK, AUTO])
    for (const member of members) if (offers(message, button)) message = await tourist.press(member, message, button);
  while (offers(message, ATTACK)) message = await tourist.press(members[0], message, ATTACK);
  await tourist.explore(members[0], message, PLAYS);
  return message;
}
