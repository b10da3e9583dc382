import { sideOf } from '../../src/model/game.js';
import { games } from '../../src/store/tables/game.js';
import type { Message } from '../../src/playground/stand-in/stand-in.js';
import type { BotProcess } from '../bot-process.js';
import { ATTACK, buttonFor, CONCEDE, FORFEIT, hasEnded, offers } from '../buttons.js';
import type { Crowd } from './crowd.js';
import { isShownChoosing } from './ledger.js';
import { buttonIds, type Player } from './player.js';
import type { State } from './state.js';

/** In the calm after a restart, everyone with a game under way presses a button that a dead process drew. */
export async function pressOldButtons(crowd: Crowd, state: State): Promise<string[]> {
  const faults = await Promise.all(
    crowd.playing.map(async (player) => {
      const message = player.pressing().findLast((each) => {
        const [control, id = ''] = buttonIds(each)[0]!.split(':');
        const game = state.all(games).get(id);
        return (control === 'move' || control === 'roll') && game && sideOf(game, player.id) !== undefined;
      });
      if (!message) return [];
      // A Risk match also offers Details, which answers without moving it on.
      const customId = buttonIds(message).find((id) => id.startsWith('roll:')) ?? player.choose(message);
      const answer = await player.press(message, customId);
      crowd.count('buttons pressed after a kill');
      const isRedrawn = answer.message?.id === message.id && !buttonIds(answer.message).includes(customId);
      const isWaiting =
        answer.message?.id === message.id &&
        offers(answer.message, ATTACK) &&
        !answer.private &&
        !isShownChoosing(answer.message, player.seats[0]!);
      return isRedrawn || isWaiting ? [] : `Dead button: ${customId} got "${answer.text}" (${answer.type})`;
    }),
  );
  return faults.flat();
}

/** At the end, everyone leaves whatever battles they are in, and must then be able to fight another. */
export async function freeEveryone(crowd: Crowd, bot: BotProcess): Promise<string[]> {
  const faults: string[] = [];
  for (const player of crowd.players) {
    // Or the moderator would be going too fast.
    await crowd.clock.pass(bot, 1000);
    await crowd.tally(crowd.players[0]!.seats[0]!.command('mod unban', { member: player.seats[0]! }));
    await leaveBattles(crowd, player);
    const { message, text } = await crowd.tally(player.seats[0]!.command('tower climb'));
    if (!hasEnded(message)) faults.push(`Stuck: ${player.name} got "${text}"`);
  }
  return faults;
}

/** Forfeits every battle among the games that `/battle resume` offers. */
async function leaveBattles(crowd: Crowd, player: Player): Promise<void> {
  const { message: offer } = await crowd.tally(player.seats[0]!.command('battle resume'));
  if (!offer) return;
  const choices = buttonIds(offer).filter((id) => id.startsWith('resume:'));
  if (choices.length === 0) return forfeit(player, offer);
  for (const choice of choices) await forfeit(player, (await player.press(offer, choice)).message);
}

async function forfeit(player: Player, message: Message | undefined): Promise<void> {
  for (const control of [FORFEIT, CONCEDE]) {
    const customId = buttonFor(message, control)?.custom_id;
    if (!message || !customId) return;
    ({ message } = await player.press(message, customId));
  }
}
