import { SlashCommandBuilder, SlashCommandStringOption } from '@discordjs/builders';
import { ApplicationIntegrationType, InteractionContextType } from 'discord.js';
import type { CommandRequest } from '../src/discord/routing/request.js';
import type { Format } from '../src/engine/line.js';
import { CRITERIA, LINE_MODES } from '../src/engine/rules.js';
import { Refusal } from '../src/game/core/refusal.js';
import type { Translator } from '../src/i18n/translator.js';

// Pieces that several commands share.

type Options = CommandRequest['options'];

const { Guild, BotDM, PrivateChannel } = InteractionContextType;
const { GuildInstall, UserInstall } = ApplicationIntegrationType;

/** Where a command is offered. The router refuses one for `servers` on a server that has only the commands. */
const REACH = {
  anywhere: { contexts: [Guild, BotDM, PrivateChannel], installs: [GuildInstall, UserInstall] },
  company: { contexts: [Guild, PrivateChannel], installs: [GuildInstall, UserInstall] },
  servers: { contexts: [Guild], installs: [GuildInstall] },
};

export function slashCommand(
  name: string,
  description: string,
  where: keyof typeof REACH = 'anywhere',
): SlashCommandBuilder {
  const { contexts, installs } = REACH[where];
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setIntegrationTypes(installs)
    .setContexts(contexts);
}

export function choiceOption<T extends string>(
  name: string,
  description: string,
  values: readonly T[],
  label: (value: T) => string,
): SlashCommandStringOption {
  return new SlashCommandStringOption()
    .setName(name)
    .setDescription(description)
    .addChoices(values.map((value) => ({ name: label(value), value })));
}

export function chosen<T extends string>(options: Options, name: string, values: readonly T[]): T | undefined {
  return values.find((value) => value === options.getString(name));
}

export function modeOption(t: Translator): SlashCommandStringOption {
  return choiceOption('mode', t('option-mode'), LINE_MODES, (mode) => t(`option-mode-${mode}`));
}

export function criterionOption(t: Translator): SlashCommandStringOption {
  return choiceOption('criterion', t('option-criterion'), CRITERIA, (criterion) => t(`option-criterion-${criterion}`));
}

/** A criterion on its own implies Optimise. */
export function chosenFormat(options: Options): Format {
  const criterion = chosen(options, 'criterion', CRITERIA);
  const mode = chosen(options, 'mode', LINE_MODES) ?? (criterion ? 'optimise' : 'rotate');
  if (criterion && mode !== 'optimise') throw new Refusal('criterion-needs-optimise');
  return { mode, criterion: criterion ?? 'hp' };
}

const PLAYS = ['turns', 'instant'] as const;
type Play = (typeof PLAYS)[number];

export function playOption(t: Translator, usual: Play): SlashCommandStringOption {
  const label = (play: Play): string => t(`option-play-${play}`);
  return choiceOption('play', t('option-play', { usual: label(usual) }), PLAYS, label);
}

export function isInstant(options: Options, usual: Play): boolean {
  return (chosen(options, 'play', PLAYS) ?? usual) === 'instant';
}
