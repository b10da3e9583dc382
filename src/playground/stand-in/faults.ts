import { GatewayCloseCodes } from 'discord.js';
import type { Backend } from './backend.js';
import type { Drop } from './gateway.js';
import { bitsOf, type PermissionName } from './permissions.js';
import { BOT, type Channel } from './world.js';

export interface BotRequest {
  method: string;
  /** The path with placeholders for its ids and tokens, such as `/channels/{channel_id}/messages`. */
  route: string;
  body: unknown;
}

export interface RequestFault {
  /** 429, or a 5xx. */
  status: number;
  /** `after` carries the request out and then fails, as when an answer is lost on its way back. */
  when?: 'before' | 'after';
  /** How many requests to fail; one unless given. */
  times?: number;
  match?: (request: BotRequest) => boolean;
  retryAfterMs?: number;
}

/** The things that go wrong on Discord, on demand. */
export class Faults {
  private readonly pending = new Map<RequestFault, number>();

  constructor(private readonly backend: Backend) {}

  dropGateways(drop: Drop = {}): void {
    this.backend.gateway.drop(drop);
  }

  /**
   * Lets no packet pass and closes nothing, until the function it returns is called: on the gateway and REST alike, or
   * on one shard's connection alone.
   */
  silenceNetwork({ shard }: { shard?: number } = {}): () => void {
    const end = this.backend.network.silence(shard);
    this.backend.gateway.holdSilenced();
    return end;
  }

  /** Closes one shard's connection, and keeps it from coming back until the function it returns is called. */
  takeShardAway(shard: number): () => void {
    this.dropGateways({ shard, code: GatewayCloseCodes.UnknownError });
    return this.silenceNetwork({ shard });
  }

  /** Returns a function that calls the fault off. */
  failRequests(fault: RequestFault): () => void {
    this.pending.set(fault, fault.times ?? 1);
    return () => this.pending.delete(fault);
  }

  /** Ages every interaction token issued so far past its 15 minutes. */
  expireTokens(): void {
    this.backend.interactions.expireTokens();
  }

  /** Has members stop waiting for answers, as they may once the bot is known to be dead. */
  abandonInteractions(): void {
    this.backend.interactions.abandonAll();
  }

  /** Makes every message so far over an hour old, so that the bot's own token may edit only a few at a time. */
  ageMessages(): void {
    this.backend.oldEdits.ageMessages();
  }

  /** Lets the few minutes pass in which a nonce keeps a post from being repeated. */
  expireNonces(): void {
    this.backend.nonces.forget();
  }

  deleteMessage({ id }: { id: string }): void {
    const message = this.backend.messages.find(id);
    if (message) this.backend.messages.delete(message);
  }

  denyPermissions(channel: Channel, names: PermissionName[] = ['ViewChannel']): void {
    const denied = channel.overwrites.get(BOT.id)?.deny ?? 0n;
    channel.overwrites.set(BOT.id, { allow: 0n, deny: denied | bitsOf(names) });
  }

  forcePrivateAnswers(channel: Channel): void {
    channel.forcesPrivate = true;
  }

  blockWords(channel: Channel, words: RegExp): void {
    channel.blockedWords = words;
  }

  restorePermissions(channel: Channel): void {
    channel.overwrites.delete(BOT.id);
  }

  /** Uses up the fault that applies to a request, if one does. */
  take(request: BotRequest): RequestFault | undefined {
    for (const [fault, left] of this.pending) {
      if (fault.match && !fault.match(request)) continue;
      if (left > 1) this.pending.set(fault, left - 1);
      else this.pending.delete(fault);
      return fault;
    }
    return undefined;
  }
}
