import { Info } from 'luxon';
import { DEFAULT_TIME_ZONE, type ServerSettings } from '../../model/server.js';
import { labelReadings, nameKey, nearest } from '../../pack/spelling.js';
import type { Hooks, PlayerAction } from '../core/action.js';
import { Refusal } from '../core/refusal.js';
import { changeSettings, requireServer } from './settings.js';

/** Node lists these cities under their former names, which nobody would look for. */
const RENAMED: Record<string, string> = {
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Europe/Kiev': 'Europe/Kyiv',
};

/** Offered first: the largest zones of the bot's five languages. */
const COMMON = [
  DEFAULT_TIME_ZONE,
  'America/Los_Angeles',
  'America/Denver',
  'America/Mexico_City',
  'America/Chicago',
  'America/New_York',
  'America/Sao_Paulo',
  'Europe/London',
  'Europe/Berlin',
  'Europe/Madrid',
  'Europe/Paris',
  'Asia/Kolkata',
  'Australia/Sydney',
];

const ZONES = [...new Set([...COMMON, ...Intl.supportedValuesOf('timeZone').map((zone) => RENAMED[zone] ?? zone)])];
const cityOf = (zone: string): string => zone.split('/').at(-1)!;

export function zonesMatching(typed: string): string[] {
  const key = nameKey(labelReadings(typed).at(-1)!);
  return key === '' ? COMMON : ZONES.filter((zone) => nameKey(zone).includes(key));
}

/** A zone by its name or its city. Abbreviations such as EST are refused: some name several, or never change their clocks. */
function readZone(text: string): string {
  const typed = labelReadings(text).at(-1)!.trim();
  const listed = ZONES.find((zone) => [zone, cityOf(zone)].map(nameKey).includes(nameKey(typed)));
  if (listed) return listed;
  if (typed.includes('/') && Info.isValidIANAZone(typed)) return typed;
  const city = nearest(cityOf(typed), ZONES.map(cityOf));
  throw new Refusal({ code: 'unknown-time-zone', example: ZONES.find((zone) => cityOf(zone) === city)! });
}

export async function setTimeZone(action: PlayerAction, typed: string | undefined): Promise<ServerSettings> {
  const timeZone = typed === undefined ? DEFAULT_TIME_ZONE : readZone(typed);
  const settings = await changeSettings(action, { timeZone });
  for (const mode of Object.values<Hooks>(action.modes))
    await mode.onTimeZone?.(action, requireServer(action), timeZone);
  return settings;
}
