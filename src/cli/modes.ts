import { albumCommand } from '../../commands/album.js';
import { challengeCommand } from '../../commands/challenge.js';
import { dailyCommand } from '../../commands/daily.js';
import { expeditionCommand } from '../../commands/expedition.js';
import { withHelp } from '../../commands/help.js';
import { gymCommand } from '../../commands/gym.js';
import { homeSettings } from '../../commands/home.js';
import { SHARED_COMMANDS } from '../../commands/index.js';
import { learnCommand } from '../../commands/learn.js';
import { practiceCommand } from '../../commands/practice.js';
import { settingsCommand } from '../../commands/settings.js';
import { type SettingsSection, withFootnotes } from '../../commands/settings-section.js';
import { tournamentCommand } from '../../commands/tournament.js';
import { towerCommand } from '../../commands/tower.js';
import type { Command } from '../discord/routing/command.js';
import type { Hooks, Tables } from '../game/core/action.js';
import { ratedLadder } from '../game/ladders/rated-ladder.js';
import { LISTENERS } from '../game/listeners.js';
import { isRatedLadder, LADDERS } from '../model/ladder.js';
import { albumHooks } from '../modes/album/game/hooks.js';
import { challengeHooks } from '../modes/challenge/game/hooks.js';
import { dailyHooks } from '../modes/daily/game/hooks.js';
import { duelHooks } from '../modes/duel/game/hooks.js';
import { expeditionHooks } from '../modes/expedition/game/hooks.js';
import { gymHooks } from '../modes/gym/game/hooks.js';
import { homeHooks } from '../modes/home/game/hooks.js';
import { lessonHooks } from '../modes/lesson/game/hooks.js';
import { practiceHooks } from '../modes/practice/game/hooks.js';
import { MODE_LADDERS } from '../modes/records.js';
import { retryHooks } from '../modes/retry/game/hooks.js';
import { tournamentHooks } from '../modes/tournament/game/hooks.js';
import { towerHooks } from '../modes/tower/game/hooks.js';

interface Row {
  hooks: Hooks;
  commands: Command[];
  /** Its subcommand of `/settings`, which may draw on every other command. */
  settings?: (commands: readonly Command[]) => SettingsSection;
}

/** A row for each mode, in the order in which a newcomer should meet them. */
export const MODES = {
  lesson: { hooks: lessonHooks, commands: [learnCommand] },
  practice: { hooks: practiceHooks, commands: [practiceCommand] },
  challenge: { hooks: challengeHooks, commands: [challengeCommand] },
  duel: { hooks: duelHooks, commands: [] },
  tower: { hooks: towerHooks, commands: [towerCommand] },
  daily: { hooks: dailyHooks, commands: [dailyCommand] },
  expedition: { hooks: expeditionHooks, commands: [expeditionCommand] },
  gym: { hooks: gymHooks, commands: [gymCommand] },
  tournament: { hooks: tournamentHooks, commands: [tournamentCommand] },
  home: { hooks: homeHooks, commands: [], settings: homeSettings },
  album: { hooks: albumHooks, commands: [albumCommand] },
  retry: { hooks: retryHooks, commands: [] },
} satisfies Record<string, Row>;

const commands = [...Object.values(MODES).flatMap(({ commands }): Command[] => commands), ...SHARED_COMMANDS];
const sections = Object.values<Row>(MODES).flatMap((row) => row.settings?.(commands) ?? []);
const settings = settingsCommand(sections);

export const COMMANDS: readonly Command[] = withHelp([...commands, settings]).map((command) =>
  command === settings ? command : withFootnotes(command, sections),
);

type HooksByMode = { [M in keyof typeof MODES]: (typeof MODES)[M]['hooks'] };

const modes: Tables['modes'] = Object.fromEntries(
  Object.entries(MODES).map(([name, { hooks }]) => [name, hooks]),
) as HooksByMode;

export const TABLES: Tables = {
  modes,
  listeners: [...LISTENERS, ...Object.values(modes).flatMap(({ onAnyEnd }) => onAnyEnd ?? [])],
  ladders: Object.fromEntries(
    LADDERS.map((name) => [name, isRatedLadder(name) ? ratedLadder(name) : modes[MODE_LADDERS.get(name)!].ladder]),
  ) as Tables['ladders'],
};
