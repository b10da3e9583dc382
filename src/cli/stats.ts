import { snapshot } from '../store/bulk.js';
import { DamagedValueError } from '../store/errors.js';
import { keyOf } from '../store/keys.js';
import { locate } from '../store/location.js';
import { ACTIVITY_HOURS, type Activity, activities, hourOf } from '../store/tables/activity.js';
import { INSTALLATION_ID, installations } from '../store/tables/installation.js';
import { decode } from '../store/values.js';

const PERIODS = [
  { title: 'Last day', hours: 24 },
  { title: 'Last 7 days', hours: 7 * 24 },
  { title: 'Last 30 days', hours: ACTIVITY_HOURS },
];
const ALL = 'all modes';
const COLUMN = 9;
const INSTALLATION_KEY = keyOf(installations, INSTALLATION_ID);

interface Tally {
  servers: Set<string>;
  players: number;
  games: number;
}

/** By mode, a tally for each period. */
type Tallies = Map<string, Tally[]>;

const emptyRow = (): Tally[] => PERIODS.map(() => ({ servers: new Set(), players: 0, games: 0 }));

/** Safe while the bot is running. Resolves to a table for the user. */
export async function runStats(databaseUrl: string, now: number = Date.now()): Promise<string> {
  const tallies: Tallies = new Map([[ALL, emptyRow()]]);
  const prefix = keyOf(activities, '');
  let damaged = 0;
  let isUpgraded = true;
  for await (const page of snapshot(locate(databaseUrl))) {
    for (const [key, text] of page) {
      try {
        if (key === INSTALLATION_KEY) isUpgraded = decode(installations, key, text ?? '')?.began !== 'empty';
        if (key.startsWith(prefix)) addPlayer(tallies, decode(activities, key, text ?? '')!, hourOf(now));
      } catch (error) {
        if (!(error instanceof DamagedValueError)) throw error;
        damaged++;
      }
    }
  }
  const lines = table(tallies);
  if (isUpgraded) lines.push('', 'Games that were finished before the upgrade to version 1.2 are not counted.');
  if (damaged > 0) lines.push('', `Damaged records left out: ${damaged}.`);
  return lines.join('\n');
}

function addPlayer(tallies: Tallies, activity: Activity, thisHour: number): void {
  const modes = Object.values(activity);
  const all = { games: modes.flatMap(({ games }) => games), servers: modes.flatMap(({ servers }) => servers) };
  for (const [mode, { games, servers }] of Object.entries({ ...activity, [ALL]: all })) {
    for (const [index, { hours }] of PERIODS.entries()) {
      const recent = games.filter(([hour]) => thisHour - hour <= hours);
      if (recent.length === 0) continue;
      if (!tallies.has(mode)) tallies.set(mode, emptyRow());
      const tally = tallies.get(mode)![index]!;
      tally.players++;
      for (const [, count] of recent) tally.games += count;
      for (const [serverId, hour] of servers) if (thisHour - hour <= hours) tally.servers.add(serverId);
    }
  }
}

/** The total comes first, and then the modes that are played most. */
function table(tallies: Tallies): string[] {
  const line = (name: string, groups: string[]): string =>
    name.padEnd(11) + groups.map((group) => group.padStart(3 * COLUMN + 2)).join('');
  const group = (cells: (string | number)[]): string =>
    cells.map((cell) => cell.toLocaleString('en-GB').padStart(COLUMN)).join('');
  const rows = [...tallies].sort(([, one], [, other]) => other.at(-1)!.games - one.at(-1)!.games);
  return [
    line(
      '',
      PERIODS.map(({ title }) => title),
    ),
    line(
      '',
      PERIODS.map(() => group(['servers', 'players', 'games'])),
    ),
    ...rows.map(([mode, row]) =>
      line(
        mode,
        row.map(({ servers, players, games }) => group([servers.size, players, games])),
      ),
    ),
  ];
}
