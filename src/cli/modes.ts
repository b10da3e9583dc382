import type { Modes } from '../game/core/mode.js';
import { challengeHooks } from '../modes/challenge/game/hooks.js';
import { dailyHooks } from '../modes/daily/game/hooks.js';
import { expeditionHooks } from '../modes/expedition/game/hooks.js';
import { lessonHooks } from '../modes/lesson/game/hooks.js';
import { practiceHooks } from '../modes/practice/game/hooks.js';
import { retryHooks } from '../modes/retry/game/hooks.js';
import { tournamentHooks } from '../modes/tournament/game/hooks.js';
import { towerHooks } from '../modes/tower/game/hooks.js';

export const MODES: Modes = {
  challenge: challengeHooks,
  practice: practiceHooks,
  retry: retryHooks,
  daily: dailyHooks,
  tower: towerHooks,
  expedition: expeditionHooks,
  lesson: lessonHooks,
  tournament: tournamentHooks,
};
