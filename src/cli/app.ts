import type { DestinationStream } from 'pino';
import { COMMANDS } from '../../commands/index.js';
import { type Bot, connectBot } from '../discord/bot.js';
import { explainOutage } from '../discord/errors.js';
import type { Paint } from '../discord/payload.js';
import { GameService, type ServiceOptions } from '../game/core/service.js';
import { createLog } from '../ops/log.js';
import { Metrics } from '../ops/metrics.js';
import { type StatusServer, startStatusServer } from '../ops/status-server.js';
import { loadPack } from '../pack/load.js';
import { packWarnings } from '../pack/warnings.js';
import { openStore } from '../store/open.js';
import { createPainter } from '../views/pictures/painter.js';
import type { Settings } from './settings.js';

export interface App extends Pick<Bot, 'application' | 'failed' | 'stop'> {
  service: GameService;
  metricsPort: number | undefined;
}

/** What a test may take in hand. */
export interface Surroundings extends Pick<ServiceOptions, 'clock' | 'newSeed'> {
  logTo?: DestinationStream;
  pictureTimeLimitMs?: number;
}

/** Puts the whole bot together. Everything that can fail locally is tried before a login is spent. */
export async function startApp(settings: Settings & { token: string }, surroundings: Surroundings = {}): Promise<App> {
  const { turnSeconds, challengeSeconds } = settings;
  const log = createLog(settings.logLevel, settings.token, surroundings.logTo);
  const metrics = new Metrics();
  const pack = loadPack(settings.packDir);
  for (const warning of packWarnings(pack)) log.warn(warning);
  const store = await openStore(settings.databaseUrl, { exclusive: true });
  // Housekeeping meets the same damaged record every minute, and once is enough to hear of it.
  const reported = new Set<string>();
  const report = (error: Error): void => {
    if (!reported.has(error.message)) log.error({ err: error }, 'A damaged record was kept and stepped over');
    reported.add(error.message);
  };
  const service = new GameService({ store, pack, turnSeconds, challengeSeconds, report, ...surroundings });

  const painter = settings.pictures
    ? createPainter({
        timeLimitMs: surroundings.pictureTimeLimitMs,
        onError: (error) => log.warn({ err: error }, 'A picture could not be drawn'),
      })
    : undefined;
  const paint: Paint = async (scene) => {
    const picture = await painter?.paint(scene);
    if (painter) metrics.countPicture(picture !== undefined);
    return picture;
  };

  let bot: Bot | undefined;
  let status: StatusServer | undefined;
  const checks = async (): Promise<Record<string, boolean>> => ({
    gateway: bot?.isConnected() ?? false,
    database: await store.ping().then(
      () => true,
      () => false,
    ),
  });
  async function stop(): Promise<void> {
    await bot?.stop();
    status?.close();
    await service.relister.stop();
    await store.close();
  }

  try {
    status = settings.metrics && (await startStatusServer(settings.metrics, metrics.registry, checks));
    await service.relister.start();
    await painter?.warmUp();
    bot = await connectBot({ ...settings, commands: COMMANDS, service, paint, metrics, log });
  } catch (error) {
    await stop();
    throw explainOutage(error);
  }
  log.info({ application: bot.application.id, metricsPort: status?.port }, 'Ready');
  return { application: bot.application, failed: bot.failed, service, metricsPort: status?.port, stop };
}
