import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  PermissionFlagsBits,
} from 'discord.js';
import { Refusal } from '../game/core/refusal.js';
import type { GameService } from '../game/core/service.js';
import { checkChannel } from '../game/servers/settings.js';
import type { Game } from '../model/game.js';
import { type ControlName, parseControlId } from '../views/controls.js';
import type { Answer, Command, ControlHandlers, ControlRequest, Request } from './command.js';
import { memberOf } from './members.js';

export type PlayerInteraction = ChatInputCommandInteraction | MessageComponentInteraction;

/** These start games or post to the channel, so they obey a server's allowed channels. Games under way may finish anywhere. */
const CHANNEL_BOUND: readonly ControlName[] = ['rematch', 'retry', 'climb', 'restart', 'practice', 'share'];

/** Finds an interaction's handler, and gives it what it needs. */
export class Router {
  readonly #service: GameService;
  readonly #commands: Map<string, Command>;
  readonly #controls: ControlHandlers;

  constructor(service: GameService, commands: readonly Command[]) {
    this.#service = service;
    this.#commands = new Map(commands.map((command) => [command.define(service.pack).name, command]));
    this.#controls = Object.assign({}, ...commands.map(({ controls }) => controls)) as ControlHandlers;
  }

  /** A name for logs and metrics, from a fixed set. */
  nameOf(interaction: PlayerInteraction): string {
    if (interaction.isChatInputCommand())
      return this.#commands.has(interaction.commandName) ? `/${interaction.commandName}` : 'unknown';
    return parseControlId(interaction.customId)?.name ?? 'unknown';
  }

  isAlwaysPrivate(interaction: PlayerInteraction): boolean {
    return (
      interaction.isChatInputCommand() &&
      this.#commands.get(interaction.commandName)?.isPrivate?.(interaction.options) === true
    );
  }

  async suggest(interaction: AutocompleteInteraction): Promise<void> {
    const command = this.#commands.get(interaction.commandName);
    await interaction.respond(command?.autocomplete?.(this.#service.pack, interaction.options) ?? []);
  }

  /** Adds to `changed` every game that a commit alters, even if the handler goes on to fail. */
  async route(interaction: PlayerInteraction, changed: Game[]): Promise<Answer> {
    const request = this.#requestOf(interaction, changed);
    if (interaction.isChatInputCommand()) {
      const command = this.#commands.get(interaction.commandName);
      if (!command) throw new Refusal('unknown-control');
      if (!command.anywhere) await this.#checkChannel(interaction);
      return command.run({ ...request, options: interaction.options });
    }
    const control = parseControlId(interaction.customId);
    // The id's schema has just produced the values that this handler takes.
    const handler =
      control &&
      (this.#controls[control.name] as
        | ((request: ControlRequest, ...values: unknown[]) => Promise<Answer>)
        | undefined);
    if (!handler) throw new Refusal('unknown-control');
    if (CHANNEL_BOUND.includes(control.name)) await this.#checkChannel(interaction);
    return handler(
      { ...request, selected: interaction.isAnySelectMenu() ? interaction.values : [] },
      ...control.values,
    );
  }

  #requestOf(interaction: PlayerInteraction, changed: Game[]): Request {
    const service = this.#service;
    const caller = {
      member: memberOf(interaction.user, interaction.member),
      serverId: interaction.guildId ?? undefined,
    };
    return {
      ...caller,
      pack: service.pack,
      botId: interaction.client.user.id,
      channelId: interaction.channelId,
      canManageServer: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
      async act(operation, ...values) {
        const committed = await service.runAs(caller, (action) => operation(action, ...values));
        changed.push(...committed.changed);
        return committed.value;
      },
    };
  }

  async #checkChannel({ guildId, channelId, channel }: PlayerInteraction): Promise<void> {
    const parentId = channel?.isThread() ? channel.parentId : null;
    await checkChannel(this.#service, guildId ?? undefined, parentId ? [channelId, parentId] : [channelId]);
  }
}
