import { type DestinationStream, type Logger, pino } from 'pino';
import { ignore } from '../store/batch.js';

/** Tokens appear in the paths of callback and webhook URLs, and passwords in database URLs. */
const SECRETS = /(\/(?:interactions|webhooks)\/\d+\/)[^/\s?]+|(:\/\/[^:/\s]+:)[^@\s]+(?=@)/g;

const LONGEST_BACKLOG_BYTES = 4_000_000;

/** Drops the lines that cannot be written. pino's own destination retries for ever on a full disk, and stops all play. */
function standardOutput(): DestinationStream {
  for (const stream of [process.stdout, process.stderr]) stream.off('error', ignore).on('error', ignore);
  return {
    write(line) {
      if (process.stdout.writableLength < LONGEST_BACKLOG_BYTES) process.stdout.write(line);
    },
  };
}

/** JSON lines on standard output. */
export function createLog(level: string, token: string, destination: DestinationStream = standardOutput()): Logger {
  const scrub = (text: string): string => text.replaceAll(token, '[secret]').replace(SECRETS, '$1$2[secret]');
  // Only these fields are kept: a request's error also carries its URL, headers and body.
  const err = (error: unknown): object => {
    if (!(error instanceof Error)) return { message: scrub(String(error)) };
    const { code, status } = error as { code?: unknown; status?: unknown };
    return { type: error.name, message: scrub(error.message), code, status, stack: error.stack && scrub(error.stack) };
  };
  const formatters = { level: (label: string) => ({ level: label }) };
  return pino({ level, serializers: { err }, formatters, timestamp: pino.stdTimeFunctions.isoTime }, destination);
}
