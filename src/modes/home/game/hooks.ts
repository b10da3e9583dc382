import type { Hooks } from '../../../game/core/action.js';
import { homes, pingIndexes } from '../store/tables.js';
import { checkHomeClock, followTimeZone, notePlay } from './clock.js';
import { pingData, stopPinging } from './pings.js';

export const homeHooks: Hooks = {
  tables: [homes, pingIndexes],
  checkClock: checkHomeClock,
  onAnyEnd: notePlay,
  onTimeZone: followTimeZone,
  onBan: stopPinging,
  data: pingData,
};
