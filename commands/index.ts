import type { Command } from '../src/discord/routing/command.js';
import { badgesCommand } from './badges.js';
import { battleCommand } from './battle.js';
import { blockCommand } from './block.js';
import { challengeCommand } from './challenge.js';
import { dailyCommand } from './daily.js';
import { dexCommand } from './dex.js';
import { expeditionCommand } from './expedition.js';
import { helpCommand } from './help.js';
import { ladderCommand } from './ladder.js';
import { languageCommand } from './language.js';
import { learnCommand } from './learn.js';
import { modCommand } from './mod.js';
import { pickTeamCommand } from './pick-team.js';
import { practiceCommand } from './practice.js';
import { privacyCommand } from './privacy.js';
import { riskCommand } from './risk.js';
import { settingsCommand } from './settings.js';
import { teamCommand } from './team.js';
import { tournamentCommand } from './tournament.js';
import { towerCommand } from './tower.js';
import { trainerCommand } from './trainer.js';
import { unblockCommand } from './unblock.js';

export const COMMANDS: readonly Command[] = [
  learnCommand,
  practiceCommand,
  pickTeamCommand,
  teamCommand,
  challengeCommand,
  towerCommand,
  riskCommand,
  dailyCommand,
  expeditionCommand,
  tournamentCommand,
  trainerCommand,
  badgesCommand,
  dexCommand,
  battleCommand,
  ladderCommand,
  helpCommand,
  languageCommand,
  privacyCommand,
  blockCommand,
  unblockCommand,
  modCommand,
  settingsCommand,
];
