import { ApplicationCommandType, ApplicationIntegrationType, InteractionType, type Locale } from 'discord.js';
import type { Answer } from './answer.js';
import type { Backend } from './backend.js';
import type { Command } from './commands.js';
import { type ButtonRef, clickData, type Selection, selectData, submitData } from './component-use.js';
import type { Action } from './interaction.js';
import { type Invocation, invoke, invokeOn, type OptionValues } from './invocation.js';
import type { Message } from './message.js';
import { Resolved } from './payloads.js';
import { maySend } from './permissions.js';
import { Unsendable } from './refusal.js';
import { type Channel, isIn, type Seat, type User } from './world.js';

/**
 * A person at a Discord client, looking at one channel. Each action resolves once the bot has answered it, and
 * rejects with `Unsendable` if a real client could not have sent it.
 */
export class Member implements Seat {
  readonly id: string;

  constructor(
    private readonly backend: Backend,
    readonly user: User,
    readonly channel: Channel,
  ) {
    this.id = user.id;
  }

  /** The same person in another channel, of any guild or DM that they belong to. */
  in(channel: Channel): Member {
    if (!isIn(channel, this.id)) {
      throw new Unsendable(`${this.user.global_name} cannot see #${channel.name}.`);
    }
    return new Member(this.backend, this.user, channel);
  }

  inDm(): Member {
    return this.in(this.backend.world.dmWith(this.user));
  }

  /** In a DM with another person, where the bot is not. */
  inDmWith(other: Member): Member {
    return this.in(this.backend.world.dmBetween(this.user, other.user));
  }

  /** Adds the app to this person's own account, so that its commands go with them. */
  installApp(): void {
    const { application, installers } = this.backend.world;
    if (!application.integrationTypes[ApplicationIntegrationType.UserInstall]) {
      throw new Unsendable('The application does not allow user installs.');
    }
    installers.add(this.id);
  }

  uninstallApp(): void {
    this.backend.world.installers.delete(this.id);
  }

  /** The language of this person's client, on every server. */
  get locale(): `${Locale}` {
    return this.backend.world.localeOf(this.user);
  }

  setLocale(locale: `${Locale}`): void {
    this.backend.world.locales.set(this.id, locale);
  }

  /** The messages that have really notified this person, in any channel. */
  notifications(): Message[] {
    return this.backend.messages.notifying(this.id);
  }

  commands(): Command[] {
    return this.backend.commands.offeredTo(this, ApplicationCommandType.ChatInput);
  }

  /** What the Apps menu on a user offers. */
  userCommands(): Command[] {
    return this.backend.commands.offeredTo(this, ApplicationCommandType.User);
  }

  /** What this person sees in this channel, oldest first. */
  messages(): Message[] {
    return this.backend.messages.seenFrom(this);
  }

  command(name: string, values: OptionValues = {}): Promise<Answer> {
    return this.invoke({ name, values });
  }

  async userCommand(name: string, { id }: { id: string }): Promise<Answer> {
    const { world } = this.backend;
    const command = this.userCommands().find((each) => each.name === name);
    const target = world.users.get(id);
    if (!command) throw new Unsendable(`${name} is not offered to this member here.`);
    if (!target) throw new Unsendable('That is not a valid user.');
    if (!maySend(this.channel, this.id)) throw new Unsendable(`${this.user.global_name} may not send messages here.`);
    return this.send(invokeOn(target, command, new Resolved(world, this)));
  }

  autocomplete(name: string, option: string, typed: string, others: OptionValues = {}): Promise<Answer> {
    return this.invoke({ name, values: { ...others, [option]: typed }, focused: option });
  }

  /** The button is looked up on the snapshot given, so an old snapshot makes a stale click. */
  async click(message: Message, button: ButtonRef): Promise<Answer> {
    return this.use(message, InteractionType.MessageComponent, clickData(message, button));
  }

  /** `menu` is a placeholder or custom id, needed only when several menus offer the same picks. */
  async select(message: Message, picks: Selection | Selection[], menu?: string): Promise<Answer> {
    const data = selectData(message, [picks].flat(), menu, new Resolved(this.backend.world, this));
    return this.use(message, InteractionType.MessageComponent, data);
  }

  /** Fills in the modal that an answer opened. */
  async submit({ modal }: Pick<Answer, 'modal'>, fields: Record<string, string>): Promise<Answer> {
    if (!modal) throw new Unsendable('No form is open.');
    const data = submitData(modal, fields);
    if (modal.source) return this.use(modal.source, InteractionType.ModalSubmit, data);
    return this.send({ type: InteractionType.ModalSubmit, data });
  }

  private async invoke(invocation: Invocation): Promise<Answer> {
    const action = invoke(this.commands(), invocation, new Resolved(this.backend.world, this));
    return this.send(action);
  }

  private use(snapshot: Message, type: InteractionType, data: object): Promise<Answer> {
    const { world, messages } = this.backend;
    const channel = world.channels.get(snapshot.channel_id);
    if (!channel || (snapshot.visibleTo ?? this.id) !== this.id) {
      throw new Unsendable(`${this.user.global_name} cannot see that message.`);
    }
    return this.in(channel).send({ type, data, message: messages.find(snapshot.id) ?? snapshot });
  }

  private send(action: Action): Promise<Answer> {
    const { id, name, thread } = this.channel;
    if (!this.backend.world.channels.has(id) || !isIn(this.channel, this.id) || thread?.locked) {
      throw new Unsendable(`${this.user.global_name} can no longer use #${name}.`);
    }
    if (thread) thread.archived = false;
    return this.backend.interactions.send(this, action);
  }
}
