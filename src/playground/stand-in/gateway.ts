import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord.js';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Logins } from './logins.js';
import type { Network } from './network.js';
import { guildPayload } from './payloads.js';
import { Session } from './session.js';
import { BOT, type World } from './world.js';

const GUILDS_PER_SHARD = 2500;
const EVENTS_A_MINUTE = 120;
const DORMANT_SESSIONS = 16;
const PRIVILEGED_INTENTS = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const KNOWN_INTENTS = Object.values(Intent).reduce<number>((all, bit) => all | (Number(bit) || 0), 0);
const IGNORED_OPS = [Op.PresenceUpdate, Op.VoiceStateUpdate, Op.RequestGuildMembers];

const frame = z.object({ op: z.enum(Op).or(z.int()), d: z.unknown() });
const identify = z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) });
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int().min(0) });

export interface Drop {
  /** Without one, the connection is cut with no farewell. */
  code?: number;
  /** False makes the bot identify afresh, losing whatever it missed. */
  resumable?: boolean;
  shard?: number;
  /** New connections are not greeted before this. */
  until?: Promise<void>;
}

export class Gateway {
  private readonly sessions = new Map<string, Session>();
  private readonly wires = new WeakMap<WebSocket, Socket>();
  private reopened = Promise.resolve();

  constructor(
    readonly url: string,
    private readonly world: World,
    private readonly logins: Logins,
    private readonly network: Network,
    private readonly timing: { heartbeatMs: number; steadyClock(): number },
    private readonly onRefusal: (code: number, reason: string) => void,
  ) {}

  get connectedShards(): number[] {
    return [...this.sessions.values()].flatMap(({ socket, shard }) => (socket ? shard : [])).sort((a, b) => a - b);
  }

  dispatch(guildId: string | undefined, event: string, data: object): void {
    for (const session of this.sessions.values()) if (session.serves(guildId)) session.dispatch(event, data);
  }

  /** A change to a server, which only the Guilds intent hears of. */
  announce(guildId: string, event: string, data: () => object): void {
    for (const session of this.sessions.values()) {
      if (session.hasGuildsIntent && session.serves(guildId)) session.dispatch(event, data());
    }
  }

  drop({ code, resumable = true, shard, until }: Drop): void {
    if (until) this.reopened = until;
    for (const session of this.sessions.values()) {
      if (shard !== undefined && session.shard !== shard) continue;
      if (code === undefined) session.socket?.terminate();
      else session.socket?.close(code);
      session.socket = undefined;
      if (!resumable) this.sessions.delete(session.id);
    }
  }

  /** Stops the traffic of every session that the network has gone silent on. */
  holdSilenced(): void {
    for (const { socket, shard } of this.sessions.values()) if (socket) this.holdIfSilent(socket, shard);
  }

  /** A connection opens only when packets pass. A resume's address tells which shard it is for. */
  reachable({ url = '' }: IncomingMessage): Promise<void> {
    const shard = /^\/shard\/(\d+)/.exec(url)?.[1];
    return this.network.passable(shard === undefined ? undefined : Number(shard));
  }

  accept(socket: WebSocket, { url: path = '', socket: wire }: IncomingMessage): void {
    this.wires.set(socket, wire);
    socket.on('error', () => socket.terminate());
    if (!/[?&]v=10(&|$)/.test(path)) return this.refuse(socket, Close.InvalidAPIVersion);
    let sentAt: number[] = [];
    socket.on('message', (bytes: Buffer) => {
      if (socket.readyState !== socket.OPEN) return;
      const now = this.timing.steadyClock();
      sentAt = [...sentAt.filter((time) => now - time < 60_000), now];
      if (sentAt.length > EVENTS_A_MINUTE) return this.refuse(socket, Close.RateLimited);
      try {
        this.receive(socket, frame.parse(JSON.parse(bytes.toString())));
      } catch {
        this.refuse(socket, Close.DecodeError);
      }
    });
    socket.on('close', (code) => {
      const session = this.sessionOn(socket);
      if (!session) return;
      session.socket = undefined;
      if (code === 1000 || code === 1001) this.sessions.delete(session.id);
    });
    void this.reopened.then(() => send(socket, Op.Hello, { heartbeat_interval: this.timing.heartbeatMs }));
  }

  private receive(socket: WebSocket, { op, d }: z.infer<typeof frame>): void {
    if (op === Op.Heartbeat) return send(socket, Op.HeartbeatAck, null);
    const session = this.sessionOn(socket);
    if (op === Op.Identify || op === Op.Resume) {
      if (session) return this.refuse(socket, Close.AlreadyAuthenticated);
      return op === Op.Identify ? this.identify(socket, identify.parse(d)) : this.resume(socket, resume.parse(d));
    }
    if (!IGNORED_OPS.includes(op)) return this.refuse(socket, Close.UnknownOpcode);
    if (!session) this.refuse(socket, Close.NotAuthenticated);
  }

  private identify(socket: WebSocket, { token, intents, shard }: z.infer<typeof identify>): void {
    const [index, count] = shard;
    if (!this.logins.accepts(token)) return this.refuse(socket, Close.AuthenticationFailed);
    if (index < 0 || index >= count) return this.refuse(socket, Close.InvalidShard);
    if (intents & ~KNOWN_INTENTS) return this.refuse(socket, Close.InvalidIntents);
    if (intents & PRIVILEGED_INTENTS) return this.refuse(socket, Close.DisallowedIntents);
    const session = new Session(socket, index, count, (intents & Intent.Guilds) !== 0);
    const guilds = this.world.joinedGuilds().filter(({ id }) => session.serves(id));
    if (guilds.length > GUILDS_PER_SHARD) return this.refuse(socket, Close.ShardingRequired);
    const verdict = this.logins.spend();
    if (verdict === 'token reset') return this.refuse(socket, Close.AuthenticationFailed);
    if (verdict === 'too fast') return send(socket, Op.InvalidSession, false);

    const dormant = [...this.sessions.values()].filter((each) => !each.socket);
    for (const { id } of dormant.slice(0, -DORMANT_SESSIONS)) this.sessions.delete(id);
    this.sessions.set(session.id, session);
    this.holdIfSilent(socket, index);
    session.dispatch('READY', {
      v: 10,
      user: BOT,
      application: { id: BOT.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: `${this.url}/shard/${index}`,
      shard,
    });
    if (session.hasGuildsIntent) for (const guild of guilds) session.dispatch('GUILD_CREATE', guildPayload(guild));
  }

  private resume(socket: WebSocket, { token, session_id, seq }: z.infer<typeof resume>): void {
    if (!this.logins.accepts(token)) return this.refuse(socket, Close.AuthenticationFailed);
    const session = this.sessions.get(session_id);
    if (!session?.canResumeFrom(seq)) return send(socket, Op.InvalidSession, false);
    if (seq > session.sequence) return this.refuse(socket, Close.InvalidSeq);
    this.holdIfSilent(socket, session.shard);
    session.resume(socket, seq);
  }

  private holdIfSilent(socket: WebSocket, shard: number): void {
    if (!this.network.isSilent(shard)) return;
    const wire = this.wires.get(socket);
    wire?.cork();
    socket.pause();
    void this.network.passable(shard).then(() => {
      wire?.uncork();
      socket.resume();
    });
  }

  private sessionOn(socket: WebSocket): Session | undefined {
    return [...this.sessions.values()].find((session) => session.socket === socket);
  }

  private refuse(socket: WebSocket, code: Close): void {
    this.onRefusal(code, Close[code]);
    socket.close(code, Close[code]);
  }
}

function send(socket: WebSocket, op: Op, d: unknown): void {
  socket.send(JSON.stringify({ op, d, s: null, t: null }));
}
