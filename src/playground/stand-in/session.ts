import { randomUUID } from 'node:crypto';
import { GatewayOpcodes } from 'discord.js';
import type { WebSocket } from 'ws';
import { shardOf } from './ids.js';

const REPLAY_LIMIT = 1000;

/** One login on one shard. It outlives its socket, keeping its latest events for a resume. */
export class Session {
  readonly id = randomUUID();
  sequence = 0;
  private readonly recent: string[] = [];

  constructor(
    public socket: WebSocket | undefined,
    readonly shard: number,
    readonly shardCount: number,
    readonly hasGuildsIntent: boolean,
  ) {}

  serves(guildId: string | undefined): boolean {
    return shardOf(guildId, this.shardCount) === this.shard;
  }

  dispatch(event: string, data: object): void {
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: ++this.sequence, d: data });
    this.recent[this.sequence % REPLAY_LIMIT] = frame;
    this.socket?.send(frame);
  }

  canResumeFrom(sequence: number): boolean {
    return this.sequence - sequence <= REPLAY_LIMIT;
  }

  resume(socket: WebSocket, sequence: number): void {
    this.socket?.terminate();
    this.socket = socket;
    for (let next = sequence + 1; next <= this.sequence; next++) socket.send(this.recent[next % REPLAY_LIMIT]!);
    this.dispatch('RESUMED', {});
  }
}
