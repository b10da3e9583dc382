import type { DestinationStream } from 'pino';
import { type Bot, type BotOptions, connectBot } from '../discord/connection/bot.js';
import { serves } from '../discord/connection/client.js';
import { explainOutage } from '../discord/connection/errors.js';
import type { Paint } from '../discord/replies/payload.js';
import type { ServiceOptions } from '../game/core/action.js';
import { GameService } from '../game/core/service.js';
import { DailyBackups } from '../ops/daily-backups.js';
import { createLog } from '../ops/log.js';
import { Metrics } from '../ops/metrics.js';
import { startStatusServer, type StatusServer } from '../ops/status-server.js';
import { loadPack } from '../pack/load.js';
import { packWarnings } from '../pack/warnings.js';
import { ignore } from '../store/batch.js';
import { oneLine } from '../store/errors.js';
import { locate } from '../store/location.js';
import { openStore } from '../store/open.js';
import { createPainter } from '../views/pictures/painter.js';
import { backupFolderOf, withRestoreAdvice } from './last-backup.js';
import { markInUse, refuseLostDatabase, watchMark } from './lost-database.js';
import { COMMANDS, TABLES } from './modes.js';
import type { Settings } from './settings.js';
import { backUpBeforeUpgrade } from './upgrade-backup.js';

export interface App extends Pick<Bot, 'application' | 'failed' | 'passTime' | 'stop'> {
  service: GameService;
  /** None if they are off, or another process takes them. */
  backups: DailyBackups | undefined;
  metricsPort: number | undefined;
}

/** What a test may take in hand. */
export interface Surroundings extends Pick<ServiceOptions, 'clock' | 'newSeed'>, Pick<BotOptions, 'definitions'> {
  /** In place of the one that the settings name. */
  pack?: ServiceOptions['pack'];
  logTo?: DestinationStream;
  pictureTimeLimitMs?: number;
}

/** Puts the whole bot together. Everything that can fail locally is tried before a login is spent. */
export async function startApp(settings: Settings & { token: string }, surroundings: Surroundings = {}): Promise<App> {
  const { turnSeconds, challengeSeconds } = settings;
  const log = createLog(settings.logLevel, settings.token, surroundings.logTo);
  const metrics = new Metrics();
  const { pack = loadPack(settings.packDir), definitions } = surroundings;
  for (const warning of packWarnings(pack)) log.warn(warning);
  // Housekeeping meets the same damaged record every minute, and once is enough to hear of it.
  const reported = new Set<string>();
  const logOnce =
    (message: string) =>
    (error: unknown): void => {
      if (!reported.has(oneLine(error)))
        void withRestoreAdvice(error, settings).then((err) => log.error({ err }, message));
      reported.add(oneLine(error));
    };
  const explain = async (error: unknown): Promise<never> => {
    throw await withRestoreAdvice(error, settings);
  };
  const found = await refuseLostDatabase(settings).catch(explain);
  const store = await openStore(settings.databaseUrl, {
    exclusive: true,
    report: logOnce('Database upkeep failed'),
  }).catch(explain);
  const report = logOnce('A damaged record was kept and stepped over');
  const service = new GameService({
    tables: TABLES,
    store,
    pack,
    turnSeconds,
    challengeSeconds,
    report,
    ...surroundings,
  });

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

  const folder = backupFolderOf(settings);
  const location = locate(settings.databaseUrl);
  const backups = folder && serves(settings, undefined) ? new DailyBackups(folder, location, store, log) : undefined;
  if (backups) metrics.gauge('backup_age_seconds', 'Since the last good backup', () => backups.ageSeconds);

  let bot: Bot | undefined;
  let status: StatusServer | undefined;
  let mark: ReturnType<typeof watchMark> | undefined;
  const checks = async (): Promise<Record<string, boolean>> => ({
    gateway: bot?.isConnected() ?? false,
    database: await store.ping().then(
      () => true,
      () => false,
    ),
  });
  async function stop(): Promise<void> {
    mark?.stop();
    await Promise.all([backups?.stop(), bot?.stop()]);
    status?.close();
    await service.boardUpdater.stop();
    await store.close();
  }

  try {
    const saved = folder && found === 'data' && (await backUpBeforeUpgrade(folder, location, store));
    if (saved) log.info({ file: saved.file }, 'Backed up before converting the database');
    await markInUse(store, found);
    await backups?.start();
    status = settings.metrics && (await startStatusServer(settings.metrics, metrics.registry, checks));
    await service.boardUpdater.start();
    bot = await connectBot({ ...settings, commands: COMMANDS, definitions, service, paint, metrics, log });
  } catch (error) {
    await stop();
    return explain(explainOutage(error));
  }
  log.info({ application: bot.application.id, metricsPort: status?.port }, 'Ready');
  mark = watchMark(store);
  const failed = Promise.race([bot.failed, store.failed, mark.failed]);
  failed.catch(ignore);
  return {
    application: bot.application,
    failed,
    service,
    backups,
    metricsPort: status?.port,
    passTime: bot.passTime,
    stop,
  };
}
