import type { SlashCommandStringOption } from '@discordjs/builders';
import { canDeal } from '../src/ai/deal.js';
import type { CommandRequest } from '../src/discord/routing/request.js';
import { type Format, FORMATS } from '../src/engine/line.js';
import type { Pack } from '../src/engine/rules.js';
import type { Translator } from '../src/i18n/translator.js';
import { TEAMS } from '../src/model/dealt.js';
import { choiceOption, chosen, chosenFormat } from './options.js';

// The `teams` option of /challenge and /practice.

/** It asks of every format, so that the answers are worked out at start-up and never during a click. */
export function allowsDeals(pack: Pack): boolean {
  return FORMATS.map((format) => canDeal(pack, format)).includes(true);
}

export function teamsOption(t: Translator, pack: Pack): SlashCommandStringOption {
  const deals = allowsDeals(pack);
  const offered = TEAMS.filter((teams) => deals || teams === 'own');
  return choiceOption('teams', t(deals ? 'dealt-option' : 'dealt-option-unavailable'), offered, (teams) =>
    t(`dealt-option-${teams}`),
  );
}

export function chosenTeams(options: CommandRequest['options']): {
  dealt: boolean;
  format: Format;
  formatChosen: boolean;
} {
  const dealt = chosen(options, 'teams', TEAMS) === 'dealt';
  const formatChosen = options.getString('mode') !== null || options.getString('criterion') !== null;
  return { dealt, formatChosen, format: chosenFormat(options) };
}
