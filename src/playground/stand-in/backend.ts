import type { Commands } from './commands.js';
import type { Gateway } from './gateway.js';
import type { Interactions } from './interactions.js';
import type { Logins } from './logins.js';
import type { Messages } from './messages.js';
import type { Network } from './network.js';
import type { Nonces } from './nonces.js';
import type { OldEdits } from './old-edits.js';
import type { World } from './world.js';

/** The parts of the stand-in, shared by the bot's side of it and the members' side. */
export interface Backend {
  shardCount: number;
  world: World;
  network: Network;
  logins: Logins;
  gateway: Gateway;
  commands: Commands;
  messages: Messages;
  nonces: Nonces;
  oldEdits: OldEdits;
  interactions: Interactions;
}
