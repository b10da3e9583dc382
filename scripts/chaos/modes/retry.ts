import type { Answer } from '../../../src/playground/stand-in/stand-in.js';
import { LAST, offers, PREVIOUS, REPLAY, RETRY } from '../../buttons.js';
import type { ModeChaos, Typist } from '../mode.js';

export const chaos: ModeChaos = { commands: [[1, retryTheEnd]] };

/** Plays an instant tower battle, and then its last turn again. */
async function retryTheEnd({ member, playOut }: Typist): Promise<Answer> {
  let answer = await member.command('tower climb');
  for (const control of [REPLAY, LAST, PREVIOUS, RETRY])
    if (offers(answer.message, control)) answer = await member.click(answer.message!, control);
  return playOut(answer);
}
