import { clockOwner } from '../game/core/housekeeping.js';
import type { GameService } from '../game/core/service.js';
import type { Command } from './command.js';
import type { DiscordTools } from './discord-tools.js';
import type { GameMessages } from './game-messages.js';
import type { Paint } from './payload.js';

export interface CourierTools {
  service: GameService;
  discord: DiscordTools;
  messages: GameMessages;
  paint: Paint;
}

/**
 * Sends what a mode's record owes to Discord. It is called after each commit that gives the record to `watchClock`,
 * and after each check of its clock: at a restart, and whenever `checkClock` asks. Calls may overlap.
 */
export type Courier = (tools: CourierTools, id: string) => Promise<void>;

/** Returns what runs the courier of a watched clock, if it has one. */
export function dispatcher(commands: readonly Command[], tools: CourierTools): (clockId: string) => Promise<void> {
  return async (clockId) => {
    const owner = clockOwner(clockId);
    if (owner) for (const { couriers } of commands) await couriers?.[owner.mode]?.(tools, owner.id);
  };
}
