import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useChat } from './context.js';

const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};
const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** As on Discord, a time is worded in the language of the reader's client. */
export function Timestamp({ ms, format }: { ms: number; format: string }): VNode {
  const { locale } = useChat().me;
  if (format === 'R') return <Countdown ms={ms} />;
  return <time>{new Date(ms).toLocaleString(locale, FORMATS[format])}</time>;
}

function Countdown({ ms }: { ms: number }): VNode {
  const { me, now } = useChat();
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const relative = new Intl.RelativeTimeFormat(me.locale);
  const seconds = (ms - now()) / 1000;
  const [unit, length] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ['second', 1];
  // Kept out of the log's announcements, which would otherwise speak every second.
  return <time aria-live="off">{relative.format(Math.trunc(seconds / length), unit)}</time>;
}
