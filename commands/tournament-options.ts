import type { SlashCommandSubcommandBuilder } from '@discordjs/builders';
import { canDeal } from '../src/ai/deal.js';
import type { CommandRequest } from '../src/discord/routing/request.js';
import { LINE_MODES } from '../src/engine/rules.js';
import { Refusal } from '../src/game/core/refusal.js';
import { requireServer } from '../src/game/servers/settings.js';
import type { Translator } from '../src/i18n/translator.js';
import { DEALT_FORMAT } from '../src/model/dealt.js';
import { TOURNAMENT_FORMATS } from '../src/modes/tournament/model/draw.js';
import { TOURNAMENT_PLAYS } from '../src/modes/tournament/model/purpose.js';
import { MOST_PLAYERS, type Plan, TOURNAMENT_TEAMS } from '../src/modes/tournament/model/tournament.js';
import { choiceOption, chosen } from './options.js';

const NAME_LENGTH = 50;
const WEEK_MINUTES = 7 * 24 * 60;
const ROUND_MINUTES = { least: 2, usual: 15, most: WEEK_MINUTES };
/** With longer rounds than this, two players will seldom be online together. */
const LONGEST_LIVE_MINUTES = 60;

export function withPlanOptions(t: Translator, command: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder {
  const addInteger = (name: string, description: string, least: number, most: number): unknown =>
    command.addIntegerOption((option) =>
      option.setName(name).setDescription(description).setMinValue(least).setMaxValue(most),
    );
  command
    .addStringOption((option) =>
      option.setName('name').setDescription(t('tournament-option-name')).setMaxLength(NAME_LENGTH).setRequired(true),
    )
    .addStringOption(
      choiceOption('format', t('tournament-option-format'), TOURNAMENT_FORMATS, (format) =>
        t(`tournament-option-format-${format}`),
      ).setRequired(true),
    )
    .addStringOption(
      choiceOption('play', t('tournament-option-play'), TOURNAMENT_PLAYS, (play) =>
        t(`tournament-option-play-${play}`),
      ),
    )
    .addStringOption(
      choiceOption('teams', t('tournament-option-teams'), TOURNAMENT_TEAMS, (teams) =>
        t(`tournament-option-teams-${teams}`),
      ),
    )
    .addStringOption(choiceOption('mode', t('tournament-option-mode'), LINE_MODES, (mode) => t(`option-mode-${mode}`)));
  const { least, usual, most } = ROUND_MINUTES;
  addInteger('round-minutes', t('tournament-option-round-minutes', { minutes: usual }), least, most);
  addInteger('starts-in', t('tournament-option-starts-in'), 1, WEEK_MINUTES);
  command.addBooleanOption((option) => option.setName('weekly').setDescription(t('tournament-option-weekly')));
  addInteger('computers', t('tournament-option-computers'), 0, MOST_PLAYERS - 1);
  return command.addRoleOption((option) =>
    option.setName('prize-role').setDescription(t('tournament-option-prize-role')),
  );
}

export async function chosenPlan(request: CommandRequest): Promise<Plan> {
  const { options, pack, place } = request;
  const name = options.getString('name', true).replace(/\s+/g, ' ').trim();
  if (!/[^\p{C}\p{Z}]/u.test(name)) throw new Refusal('tournament-unnamed');
  const battle = { ...DEALT_FORMAT, mode: chosen(options, 'mode', LINE_MODES) ?? DEALT_FORMAT.mode };
  const minutes = options.getInteger('starts-in');
  const roundMinutes = options.getInteger('round-minutes') ?? ROUND_MINUTES.usual;
  const teams = chosen(options, 'teams', TOURNAMENT_TEAMS) ?? (canDeal(pack, battle) ? 'dealt' : 'ranked');
  const play = await chosenPlay(request, { teams, battle, roundMinutes });
  return {
    name,
    format: chosen(options, 'format', TOURNAMENT_FORMATS)!,
    play,
    teams,
    battle,
    roundMinutes,
    start: minutes === null ? { kind: 'by-hand' } : { kind: 'timed', minutes },
    weekly: options.getBoolean('weekly') ?? false,
    computers: options.getInteger('computers') ?? 0,
    prize: await chosenPrize(request),
    channelId: place.channelId,
    language: request.publicLanguage,
  };
}

/** A sealed round is always Rotate from a pool, so asking for ranked teams or another mode is asking for turns. */
async function chosenPlay(
  { options, act }: CommandRequest,
  { teams, battle, roundMinutes }: Pick<Plan, 'teams' | 'battle' | 'roundMinutes'>,
): Promise<Plan['play']> {
  const asked = chosen(options, 'play', TOURNAMENT_PLAYS);
  const needsTurns = options.getString('teams') === 'ranked' || battle.mode !== 'rotate';
  if (asked === 'sealed' && needsTurns) throw new Refusal('tournament-sealed-options');
  const usual = !needsTurns && teams === 'dealt' && roundMinutes > LONGEST_LIVE_MINUTES ? 'sealed' : 'turns';
  if ((asked ?? usual) === 'turns') return 'turns';
  if (await act(async (action) => action.search('pool', action.pack, action.newSeed()))) return 'sealed';
  if (asked) throw new Refusal('no-pool');
  return 'turns';
}

async function chosenPrize(request: CommandRequest): Promise<Plan['prize']> {
  const role = request.options.getRole('prize-role');
  if (!role) return undefined;
  const prize = { roleId: role.id, organiserId: request.member.id };
  const problem = await request.discord.roles.problemWith({ ...prize, serverId: requireServer(request) });
  if (problem) throw new Refusal(problem);
  return prize;
}
