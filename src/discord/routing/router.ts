import { type AutocompleteInteraction, InteractionContextType, InteractionResponseType } from 'discord.js';
import { Refusal } from '../../game/core/refusal.js';
import type { GameService } from '../../game/core/service.js';
import { requireServer } from '../../game/servers/settings.js';
import { DEFAULT_LANGUAGE } from '../../i18n/languages.js';
import { translator } from '../../i18n/translator.js';
import type { Game } from '../../model/game.js';
import type { Place } from '../../model/place.js';
import type { Links } from '../connection/application.js';
import type { DiscordTools } from '../connection/discord-tools.js';
import { sendCallback } from '../replies/callbacks.js';
import type { Answer } from './answer.js';
import type { Command, UserCommand } from './command.js';
import { type Click, controlFinder } from './control.js';
import type { Guard, PlayerInteraction } from './guards.js';
import { Audience } from './language.js';
import { LanguageChoices } from './language-choices.js';
import { memberOf } from './members.js';
import type { Request } from './request.js';

/** Finds an interaction's handler, runs its guards, and gives it what it needs. */
export class Router {
  readonly #service: GameService;
  readonly #discord: DiscordTools;
  readonly #links: Links;
  readonly #choices: LanguageChoices;
  readonly #commands: Map<string, { command: Command; needsServer: boolean }>;
  readonly #userCommands: Map<string, UserCommand>;
  readonly #findControl: (customId: string) => Click | undefined;

  constructor(service: GameService, commands: readonly Command[], discord: DiscordTools, links: Links) {
    this.#links = links;
    this.#discord = discord;
    this.#service = service;
    this.#choices = new LanguageChoices(service);
    this.#commands = new Map(
      commands.map((command) => {
        const { name, contexts } = command.define(translator(DEFAULT_LANGUAGE), service.pack).toJSON();
        return [
          name,
          { command, needsServer: contexts?.every((each) => each === InteractionContextType.Guild) === true },
        ];
      }),
    );
    this.#userCommands = new Map(
      commands.flatMap(({ userCommand }) => (userCommand ? [[userCommand.name, userCommand]] : [])),
    );
    this.#findControl = controlFinder(commands);
  }

  /** A name for logs and metrics, from a fixed set. */
  nameOf(interaction: PlayerInteraction): string {
    if (interaction.isChatInputCommand())
      return this.#commands.has(interaction.commandName) ? `/${interaction.commandName}` : 'unknown';
    if (interaction.isUserContextMenuCommand())
      return this.#userCommands.get(interaction.commandName)?.name ?? 'unknown';
    return this.#findControl(interaction.customId)?.name ?? 'unknown';
  }

  isAlwaysPrivate(interaction: PlayerInteraction): boolean {
    if (interaction.isUserContextMenuCommand()) return true;
    return (
      interaction.isChatInputCommand() &&
      this.#commands.get(interaction.commandName)?.command.isPrivate?.(interaction.options) === true
    );
  }

  audienceOf(interaction: PlayerInteraction | AutocompleteInteraction, place: Place): Audience {
    return new Audience(interaction, place, this.#choices);
  }

  async suggest(interaction: AutocompleteInteraction, place: Place): Promise<void> {
    const command = this.#commands.get(interaction.commandName)?.command;
    const audience = this.audienceOf(interaction, place);
    await audience.load();
    const t = translator(audience.private);
    const typist = { userId: interaction.user.id, reader: this.#service.store, now: this.#service.clock() };
    const choices = (await command?.autocomplete?.(t, this.#service.pack, interaction.options, typist)) ?? [];
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    await sendCallback(interaction, { type, data: { choices } });
  }

  /** Adds to `changed` every game that a commit alters, even if the handler goes on to fail. */
  async route(interaction: PlayerInteraction, place: Place, audience: Audience, changed: Game[]): Promise<Answer> {
    const request = this.#requestOf(interaction, place, audience, changed);
    try {
      return await this.#run(interaction, request);
    } catch (error) {
      const lacksServer = error instanceof Refusal && error.reason.code === 'server-only';
      if (!lacksServer || place.kind !== 'server-without-bot') throw error;
      throw new Refusal(request.holds('ManageGuild') ? { code: 'add-the-bot', link: this.#links.server } : 'needs-bot');
    }
  }

  async #run(interaction: PlayerInteraction, request: Request): Promise<Answer> {
    const attempt = { interaction, place: request.place, service: this.#service, discord: this.#discord };
    if (interaction.isChatInputCommand()) {
      const { command, needsServer } = this.#commands.get(interaction.commandName) ?? {};
      const guards = command && guardsOf(command, interaction.options.getSubcommand(false));
      if (!guards) throw new Refusal('unknown-control');
      if (needsServer) requireServer(request);
      for (const guard of guards) await guard(attempt, []);
      return command.run({ options: interaction.options, ...request });
    }
    if (interaction.isUserContextMenuCommand()) {
      const { commandName, targetUser, targetMember } = interaction;
      const command = this.#userCommands.get(commandName);
      if (!command) throw new Refusal('unknown-control');
      for (const guard of command.guards) await guard(attempt, []);
      return command.run(request, { ...memberOf(targetUser, targetMember), bot: targetUser.bot });
    }
    const click = this.#findControl(interaction.customId);
    if (!click) throw new Refusal('unknown-control');
    for (const guard of click.control.guards) await guard(attempt, click.values);
    const selected = interaction.isAnySelectMenu() ? interaction.values : [];
    const isInPrivate = interaction.message.flags.has('Ephemeral');
    return click.control.run({ selected, isInPrivate, ...request }, ...click.values);
  }

  #requestOf(interaction: PlayerInteraction, place: Place, audience: Audience, changed: Game[]): Request {
    const service = this.#service;
    const caller = {
      member: memberOf(interaction.user, interaction.member),
      place,
      serverId: place.serverId,
      language: audience.private,
      publicLanguage: audience.public,
    };
    return {
      pack: service.pack,
      ...caller,
      audience,
      botId: interaction.client.user.id,
      links: this.#links,
      discord: this.#discord,
      holds: (permission) => interaction.memberPermissions?.has(permission) ?? false,
      async act(operation, ...values) {
        const committed = await service.runAs(caller, (action) => operation(action, ...values));
        changed.push(...committed.changed);
        return committed.value;
      },
    };
  }
}

/** A subcommand that was left out of its command's guards has none to pass, and so never runs. */
function guardsOf({ guards }: Command, subcommand: string | null): readonly Guard[] | undefined {
  return Array.isArray(guards) ? guards : new Map(Object.entries(guards)).get(subcommand ?? '');
}
