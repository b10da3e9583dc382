import type { Modes } from '../core/mode.js';
import { challengeMode } from './challenge/mode.js';
import { dailyMode } from './daily/mode.js';
import { expeditionMode } from './expedition/mode.js';
import { lessonMode } from './lesson/mode.js';
import { practiceMode } from './practice/mode.js';
import { retryMode } from './retry/mode.js';
import { tournamentMode } from './tournament/mode.js';
import { towerMode } from './tower/mode.js';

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
