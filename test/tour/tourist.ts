import { ComponentType } from 'discord.js';
import { type Answer, buttonsOf, type Member, type Message, menusOf } from '../../src/playground/stand-in/stand-in.js';
import { reasonFor } from '../support/matchers.js';
import type { World } from '../support/world.js';

/** These show something of the game that they are on, so they are worth pressing on every game. */
const LOOKS = ['details', 'log', 'replay', 'review'];

const controlOf = (customId: string) => customId.split(':')[0];

/** Uses the bot as members do, and notes each command and control that was answered rather than refused. */
export class Tourist {
  readonly answered = new Set<string>();
  readonly #pressed = new Set<string>();

  constructor(private readonly world: World) {}

  async run(member: Member, command: string, options = {}): Promise<Message> {
    return this.#note(`/${command}`, await member.command(command, options));
  }

  async runOn(member: Member, command: string, target: Member): Promise<Message> {
    return this.#note(`/${command}`, await member.userCommand(command, target));
  }

  async press(member: Member, message: Message, ...buttons: RegExp[]): Promise<Message> {
    for (const button of buttons) {
      const { custom_id } = buttonsOf(message).find((each) => button.test(each.custom_id)) ?? {};
      message = await this.#note(controlOf(custom_id ?? ''), await member.click(message, button));
    }
    return message;
  }

  /** Presses a button that only an earlier release posted. */
  async pressOld(member: Member, message: Message, customId: string): Promise<Message> {
    return this.#note(controlOf(customId), await member.click(message, { customId }));
  }

  /** Takes a menu's first options, as few as it allows. */
  async choose(member: Member, message: Message, menu = menusOf(message)[0]): Promise<Message> {
    return this.#note(controlOf(menu.custom_id), await this.#select(member, message, menu));
  }

  /** Presses whatever is new on a message, and on all that this leads to, but for the controls to `spare`. */
  async explore(member: Member, message: Message, spare?: RegExp, looked = new Set<string>()): Promise<void> {
    for (const part of [...buttonsOf(message), ...menusOf(message)]) {
      if (!part.custom_id || part.disabled || spare?.test(part.custom_id)) continue;
      const control = controlOf(part.custom_id);
      const seen = LOOKS.includes(control) ? looked : this.#pressed;
      const name = `${control} ${(part.label ?? part.placeholder)?.replace(/\d+/g, '')}`;
      if (seen.has(name)) continue;
      const answer = await ('style' in part
        ? member.click(message, part.custom_id)
        : this.#select(member, message, part));
      const shown = await this.#note(control, answer);
      if (reasonFor(answer)) continue;
      seen.add(name);
      await this.explore(member, shown, spare, looked);
    }
  }

  async visit(member: Member, command: string, options = {}, spare?: RegExp): Promise<void> {
    await this.explore(member, await this.run(member, command, options), spare);
  }

  #select(member: Member, message: Message, menu): Promise<Answer> {
    const picks =
      menu.type === ComponentType.ChannelSelect ? [member.channel.id] : menu.options.map(({ value }) => value);
    return member.select(message, picks.slice(0, Math.max(1, menu.min_values)), menu.custom_id);
  }

  async #note(name: string, answer: Answer): Promise<Message> {
    await this.world.settled();
    // Inside the rate limit, however quickly the tour goes.
    this.world.skip(1);
    if (!reasonFor(answer)) this.answered.add(name);
    return answer.message;
  }
}
