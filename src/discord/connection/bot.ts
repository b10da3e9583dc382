import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type APIGatewayBotInfo, Events, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { Deadlines } from '../../clock/deadlines.js';
import { passingTime, type PassTime } from '../../clock/pass-time.js';
import { Refusal } from '../../game/core/refusal.js';
import type { GameService } from '../../game/core/service.js';
import type { Route } from '../../model/deadline.js';
import type { Metrics } from '../../ops/metrics.js';
import { OutboxSender } from '../posting/outbox-sender.js';
import { GameMessages } from '../replies/game-messages.js';
import type { Paint } from '../replies/payload.js';
import type { Command } from '../routing/command.js';
import { handleInteraction, type InteractionTools } from '../routing/interactions.js';
import { Places } from '../routing/places.js';
import { createRateLimit } from '../routing/rate-limit.js';
import { Router } from '../routing/router.js';
import { type Application, linksFor, lookUpApplication } from './application.js';
import {
  type Connection,
  countServers,
  createBotRest,
  createClient,
  fatalCloseMessage,
  hasEveryShard,
  serves,
} from './client.js';
import { commandDefinitions, withinInstalls } from './definitions.js';
import { createDiscordTools } from './discord-tools.js';
import { isTooLate } from './errors.js';
import { loginDelay } from './login-pace.js';
import { watchLiveness } from './probes.js';
import { registerCommands } from './registration.js';
import { WorkInFlight } from './work-in-flight.js';

const SHUTDOWN_PATIENCE_MS = 8_000;
/** Leaves time to apologise for the searches that are given up. */
const SEARCH_PATIENCE_MS = 4_000;

export interface BotOptions extends Connection {
  guildId?: string;
  commands: readonly Command[];
  /** What `commandDefinitions` gives, if it has been worked out already. */
  definitions?: ReturnType<typeof commandDefinitions>;
  service: GameService;
  paint: Paint;
  metrics: Metrics;
  log: Logger;
}

export interface Bot {
  application: Application;
  /** Rejects when Discord closes the connection for good. */
  failed: Promise<never>;
  isConnected(): boolean;
  passTime: PassTime;
  /** Finishes the work in flight, then disconnects. */
  stop(): Promise<void>;
}

/** Connects the commands to Discord, and resolves once they can be used. */
export async function connectBot(options: BotOptions): Promise<Bot> {
  const { service, commands, paint, metrics, log } = options;
  const application = await lookUpApplication(options);
  const botRest = createBotRest(options);
  const isOurs = (route: Route): boolean => serves(options, route);
  if (isOurs(undefined)) {
    const all = options.definitions ?? commandDefinitions(commands, service.pack);
    const definitions = withinInstalls(all, application.installs);
    if (await registerCommands(botRest, application.id, options.guildId, definitions))
      log.info('Registered the commands');
  }
  const gateway = (await botRest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  const delay = loginDelay(gateway.session_start_limit, options.shards?.ids.length ?? gateway.shards);
  if (delay > 0) {
    log.warn(
      { seconds: Math.ceil(delay / 1000) },
      "Over half of today's logins are used, so this one waits. Is the bot restarting in a loop?",
    );
    await sleep(delay);
  }

  const client = createClient(options);
  const work = new WorkInFlight((error) => log.error({ err: error }, 'A task failed'));
  const discord = createDiscordTools({ rest: botRest, botId: application.botId, work, log });
  const messages = new GameMessages({
    applicationId: application.id,
    tokenRest: client.rest,
    channels: discord.channels,
    store: service.store,
    clock: service.clock,
    work,
    paint,
    log,
  });
  const composers = commands.flatMap(({ composer }) => composer ?? []);
  const outbox = new OutboxSender({ service, composers, discord, messages, paint, work, log, isOurs });
  const liveness = watchLiveness(client, options, { service, work, log });
  await liveness.load();
  const deadlines = new Deadlines({ liveness, service, messages, work, log, isOurs });
  const router = new Router(service, commands, discord, linksFor(application, options.guildId));
  const places = new Places(client, botRest);
  const rateLimit = createRateLimit(service.clock);
  service.searches.onSpent = (userId, slices) => rateLimit.chargeSearch(userId, slices);
  let stopping = false;
  const admit = (userId: string): void => {
    if (stopping) throw new Refusal('restarting');
    if (!rateLimit.allows(userId)) throw new Refusal('too-fast');
  };
  const { channels } = discord;
  const tools: InteractionTools = {
    router,
    places,
    service,
    messages,
    channels,
    deadlines,
    liveness,
    paint,
    metrics,
    log,
    admit,
  };
  metrics.gauge('timed_games', 'Games whose deadline this process is watching', () => deadlines.watched);
  metrics.gauge('searches_waiting', "Players' searches that are queued or running", () => service.searches.size);
  metrics.gauge('servers', 'Servers that this process serves', countServers(client));

  // Suggestions that miss their three seconds are everyday, and lose nothing.
  const noteLateSuggestions = (error: unknown): void => {
    if (!isTooLate(error)) throw error;
    log.debug({ err: error }, 'Suggestions came too late');
  };
  client.on(Events.InteractionCreate, (interaction) => {
    if (interaction.isAutocomplete())
      work.run(async () => router.suggest(interaction, await places.of(interaction)).catch(noteLateSuggestions));
    else if (
      interaction.isChatInputCommand() ||
      interaction.isUserContextMenuCommand() ||
      interaction.isMessageComponent()
    )
      work.run(() => handleInteraction(tools, interaction));
  });
  client.on(Events.Error, (error) => log.error({ err: error }, 'The Discord client failed'));
  client.on(Events.ShardError, (error, shard) => log.warn({ err: error, shard }, 'The gateway connection failed'));
  client.on(Events.ShardReconnecting, (shard) => stopping || log.info({ shard }, 'Reconnecting to the gateway'));
  const failed = new Promise<never>((_, reject) => {
    client.on(Events.ShardDisconnect, ({ code }) => stopping || reject(new Error(fatalCloseMessage(code))));
  });

  async function stop(): Promise<void> {
    stopping = true;
    liveness.stop();
    deadlines.stop();
    outbox.stop();
    discord.channels.stop();
    const giveUpSearches = setTimeout(() => service.searches.close(), SEARCH_PATIENCE_MS);
    await work.finish(SHUTDOWN_PATIENCE_MS);
    clearTimeout(giveUpSearches);
    await client.destroy();
    botRest.clearHashSweeper();
    botRest.clearHandlerSweeper();
  }

  try {
    await Promise.race([failed, Promise.all([once(client, Events.ClientReady), client.login(options.token)])]);
  } catch (error) {
    await stop();
    throw error;
  }
  deadlines.start();
  outbox.poll();
  const isConnected = (): boolean => !stopping && hasEveryShard(client);
  const passTime = passingTime({
    isRunning: () => !stopping,
    untilNextAlarm: () => deadlines.nextAt - service.clock(),
    async catchUp() {
      for (const shard of client.ws.shards.keys()) liveness.hear(shard);
      service.availability.noteServed();
      deadlines.catchUp();
      outbox.poll();
      await work.idle();
    },
  });
  return { application, failed, isConnected, passTime, stop };
}
