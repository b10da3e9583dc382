import type { Modes } from '../game/core/mode.js';
import { challengeMode } from '../modes/challenge/game/hooks.js';
import { dailyMode } from '../modes/daily/game/hooks.js';
import { expeditionMode } from '../modes/expedition/game/hooks.js';
import { lessonMode } from '../modes/lesson/game/hooks.js';
import { practiceMode } from '../modes/practice/game/hooks.js';
import { retryMode } from '../modes/retry/game/hooks.js';
import { tournamentMode } from '../modes/tournament/game/hooks.js';
import { towerMode } from '../modes/tower/game/hooks.js';

export const MODES: Modes = {
  challenge: challengeMode,
  practice: practiceMode,
  retry: retryMode,
  daily: dailyMode,
  tower: towerMode,
  expedition: expeditionMode,
  lesson: lessonMode,
  tournament: tournamentMode,
};
