import type { Command } from '../src/discord/routing/command.js';
import { badgesCommand } from './badges.js';
import { battleCommand } from './battle.js';
import { blockCommand } from './block.js';
import { dexCommand } from './dex.js';
import { ladderCommand } from './ladder.js';
import { languageCommand } from './language.js';
import { modCommand } from './mod.js';
import { pickTeamCommand } from './pick-team.js';
import { privacyCommand } from './privacy.js';
import { riskCommand } from './risk.js';
import { teamCommand } from './team.js';
import { trainerCommand } from './trainer.js';
import { unblockCommand } from './unblock.js';

/** The commands that belong to no mode. A mode's own is in its row of `src/cli/modes.ts`. */
export const SHARED_COMMANDS: readonly Command[] = [
  pickTeamCommand,
  teamCommand,
  riskCommand,
  trainerCommand,
  badgesCommand,
  dexCommand,
  battleCommand,
  ladderCommand,
  languageCommand,
  privacyCommand,
  blockCommand,
  unblockCommand,
  modCommand,
];
