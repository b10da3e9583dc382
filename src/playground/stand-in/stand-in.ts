import { randomBytes } from 'node:crypto';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { WebSocketServer } from 'ws';
import type { Backend } from './backend.js';
import { type Command, Commands } from './commands.js';
import { Faults } from './faults.js';
import { Files } from './files.js';
import { furnish } from './furnishing.js';
import { Gateway } from './gateway.js';
import { Guild, type GuildOptions } from './guild.js';
import { snowflake } from './ids.js';
import { Interactions } from './interactions.js';
import { Logins } from './logins.js';
import { closeServer, LOOPBACK, listenOnLoopback } from './loopback.js';
import type { Message } from './message.js';
import { type MessageEvent, Messages } from './messages.js';
import { Network } from './network.js';
import { Nonces } from './nonces.js';
import { OldEdits } from './old-edits.js';
import { DEFAULTS, type StandInOptions } from './options.js';
import type { Upload } from './request-body.js';
import { type RequestRecord, Rest } from './rest.js';
import { type ApplicationSettings, BOT, type Channel, type User, World } from './world.js';

export type { Answer } from './answer.js';
export type { Guild } from './guild.js';
export type { Member } from './member.js';
export { buttonsOf, type Message, menusOf, textOf } from './message.js';
export type { StandInOptions } from './options.js';
export { Unsendable } from './refusal.js';
export type { RequestRecord } from './rest.js';
export type { Channel, Role } from './world.js';

const KEPT_REFUSALS = 1000;

/** Starts a strict imitation of Discord's REST API and gateway on a free loopback port. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const server = createServer({ keepAliveTimeout: 60_000 });
  const port = await listenOnLoopback(server, 0);
  return new StandIn(server, `${LOOPBACK}:${port}`, { ...DEFAULTS, ...options });
}

export class StandIn {
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly token = [Buffer.from(BOT.id), randomBytes(4), randomBytes(28)]
    .map((part) => part.toString('base64url'))
    .join('.');
  /** The bot's user, whose id is also the application's. */
  readonly bot = BOT;
  readonly faults: Faults;
  /** The latest requests and gateway connections that were turned down. */
  readonly refusals: RequestRecord[] = [];
  private readonly backend: Backend;
  private readonly files: Files;
  private readonly sockets: WebSocketServer;
  private readonly requestListeners = new Set<(record: RequestRecord) => void>();
  private readonly commandListeners = new Set<() => void>();

  constructor(
    private readonly server: Server,
    host: string,
    options: Required<StandInOptions>,
  ) {
    this.apiUrl = `http://${host}/api`;
    this.files = new Files(`http://${host}`, options.maxFileBytes);
    const world = new World();
    const logins = new Logins(this.token, options.identifiesLeft, options.maxConcurrency);
    const network = new Network();
    const gateway = new Gateway(`ws://${host}`, world, logins, network, options, (code, refusal) =>
      this.noteRefusal({ method: 'GET', route: 'gateway', body: undefined, status: 101, code, refusal }),
    );
    const messages = new Messages(world, this.files, options.maxMessages);
    const interactions = new Interactions(world, gateway, messages, options);
    const commands = new Commands(world, () => this.commandListeners.forEach((listener) => listener()));
    this.backend = {
      shardCount: options.shardCount,
      world,
      network,
      logins,
      gateway,
      commands,
      messages,
      interactions,
      nonces: new Nonces(() => world.now()),
      oldEdits: new OldEdits(options.oldEditWindowMs, () => world.now()),
    };
    this.faults = new Faults(this.backend);

    const rest = new Rest(this.backend, this.faults, options.steadyClock, (record) => {
      if (record.refusal) this.noteRefusal(record);
      for (const listener of this.requestListeners) listener(record);
    });
    server.on('request', (request: IncomingMessage, response: ServerResponse) => {
      if (!request.url?.startsWith('/attachments/')) return void rest.serve(request, response);
      const file = this.file(request.url.split('/')[2] ?? '');
      response.writeHead(file ? 200 : 404, file && { 'content-type': file.contentType }).end(file?.data);
    });
    this.sockets = new WebSocketServer({
      server,
      maxPayload: 4096,
      verifyClient: ({ req }, admit) => void gateway.reachable(req).then(() => admit(true)),
    });
    this.sockets.on('connection', (socket, request) => gateway.accept(socket, request));
  }

  /** How many times a bot has logged in afresh. */
  get identifies(): number {
    return this.backend.logins.count;
  }

  get connectedShards(): number[] {
    return this.backend.gateway.connectedShards;
  }

  /** The Developer Portal's settings, which may be changed at any time. */
  get application(): ApplicationSettings {
    return this.backend.world.application;
  }

  /** Gives the application an Entry Point command, which a bulk overwrite must then keep. */
  enableActivities(): void {
    this.backend.commands.addEntryPoint();
  }

  addGuild({ channels = 1, roles = 0, ...options }: GuildOptions & { channels?: number; roles?: number } = {}): Guild {
    const guild = new Guild(this.backend, options);
    furnish(guild, { channels, roles });
    return guild;
  }

  /** Its people reach it with `member.in(channel)`. */
  addGroupDm(people: { user: User }[], { name = 'Friends', id = snowflake() } = {}): Channel {
    return this.backend.world.openDm({ id, kind: 'groupDm', name, recipients: people.map(({ user }) => user) });
  }

  /** The time by Discord's clock. */
  now(): number {
    return this.backend.world.now();
  }

  /** How far that clock has been moved on. */
  get skippedMs(): number {
    return this.backend.world.skippedMs;
  }

  /** Moves Discord's clock on: tokens and nonces expire, messages age, and new ones carry the later time. */
  skip(ms: number): void {
    this.backend.world.skippedMs += ms;
  }

  /** The global commands, or one guild's own. */
  commands(guildId?: string): Command[] {
    return this.backend.commands.list(guildId);
  }

  /** A message as it now stands; nothing if it was deleted. */
  current({ id }: { id: string }): Message | undefined {
    return this.backend.messages.find(id);
  }

  /** Puts up buttons as if the bot had posted them before this stand-in started. */
  post({ channel_id, components }: Pick<Message, 'channel_id' | 'components'>): Message {
    return this.backend.messages.create({ channel_id }, { components, uploads: [] });
  }

  /** Puts back a message of an earlier stand-in, under its own id and with its files. */
  reinstate(message: Message, bytesOf: (attachmentId: string) => Buffer): void {
    const uploads = message.attachments.map(({ id, filename, content_type }) => ({
      slot: id,
      name: filename,
      contentType: content_type,
      data: bytesOf(id),
    }));
    this.files.replace([], message.attachments, uploads);
    this.backend.messages.keep('created', { ...message, pinged: [] });
  }

  /** An attachment's bytes, by its id. */
  file(id: string): Upload | undefined {
    return this.files.get(id);
  }

  /** The newest message that matches now, or else the first to be posted or edited so that it does. */
  waitForMessage(matches: (message: Message) => boolean, timeoutMs = 10_000): Promise<Message> {
    return new Promise((resolve, reject) => {
      const found = this.backend.messages.filter(matches).at(-1);
      if (found) return resolve(found);
      const timer = setTimeout(() => {
        stop();
        reject(new Error(`No message matched within ${timeoutMs} ms: ${String(matches)}`));
      }, timeoutMs);
      const stop = this.onMessage(({ kind, message }) => {
        if (kind === 'deleted' || !matches(message)) return;
        clearTimeout(timer);
        stop();
        resolve(message);
      });
    });
  }

  /** Like the other hooks, returns a function that unhooks. */
  onRequest(listener: (record: RequestRecord) => void): () => void {
    return subscribe(this.requestListeners, listener);
  }

  onMessage(listener: (event: MessageEvent) => void): () => void {
    return subscribe(this.backend.messages.listeners, listener);
  }

  onCommands(listener: () => void): () => void {
    return subscribe(this.commandListeners, listener);
  }

  async close(): Promise<void> {
    this.backend.interactions.abandonAll();
    this.backend.network.restore();
    for (const socket of this.sockets.clients) socket.terminate();
    this.sockets.close();
    await closeServer(this.server);
  }

  private noteRefusal(record: RequestRecord): void {
    if (this.refusals.push(record) > KEPT_REFUSALS) this.refusals.shift();
  }
}

function subscribe<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
