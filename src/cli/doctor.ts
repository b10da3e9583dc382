import { inviteLink, lookUpApplication, lookUpServers } from '../discord/connection/application.js';
import { loadPack } from '../pack/load.js';
import { packWarnings } from '../pack/warnings.js';
import { examine } from '../store/examine.js';
import { nodeWarning } from './about.js';
import { openSettings, type SettingSource } from './env-file.js';
import { failureLine } from './failure.js';
import { LostDatabaseError, refuseLostDatabase } from './lost-database.js';
import { loadSettings, readApiUrl, readDatabaseUrl, readPackDir, readToken } from './settings.js';

type Finding = [verdict: 'ok' | 'warn' | 'skip' | 'FAIL', detail: string];

const SERVERS_NAMED = 10;

// Each check reads only its own settings, so that one bad setting does not hide the other faults.
const source = (): SettingSource => openSettings(process.env, process.cwd());

const CHECKS: Record<string, () => Finding | Promise<Finding>> = {
  Node() {
    const warning = nodeWarning();
    return warning ? ['warn', warning] : ['ok', process.versions.node];
  },
  Settings() {
    loadSettings();
    return ['ok', 'all valid'];
  },
  'Data pack'() {
    const folder = readPackDir(source(), process.cwd());
    const pack = loadPack(folder);
    const warnings = packWarnings(pack);
    if (warnings.length > 0) return ['warn', warnings.join(' ')];
    const { species, chart } = pack;
    return ['ok', `${species.length} species and ${chart.types.length} types, from ${folder ?? 'the shipped pack'}`];
  },
  async Database() {
    const url = readDatabaseUrl(source(), process.cwd());
    await examine(url);
    await checkNotLost();
    return ['ok', url.startsWith('sqlite://') ? url.replace('sqlite://', 'SQLite, in ') : 'PostgreSQL'];
  },
  async Token() {
    const token = readToken(source());
    if (!token) return ['skip', 'DISCORD_TOKEN is not set, so start opens the playground. Set it to go live.'];
    const credentials = { token, apiUrl: readApiUrl(source()) };
    const { id, name, inviteFault } = await lookUpApplication(credentials);
    if (inviteFault) throw new Error(inviteFault);
    const wanting = (await lookUpServers(credentials)).filter(({ lacking }) => lacking.length > 0);
    const lines = [`belongs to ${name}`, ...describeWanting(wanting), '', `Add the bot to a server: ${inviteLink(id)}`];
    return [wanting.length > 0 ? 'warn' : 'ok', lines.join('\n')];
  },
};

async function checkNotLost(): Promise<void> {
  try {
    const { token, ...settings } = loadSettings();
    if (token) await refuseLostDatabase({ ...settings, token }, loadPack(settings.packDir));
  } catch (error) {
    // The other checks name a fault in the settings, the pack or the token.
    if (error instanceof LostDatabaseError) throw error;
  }
}

function describeWanting(servers: { name: string; lacking: string[] }[]): string[] {
  if (servers.length === 0) return [];
  const spaced = (permission: string): string => permission.replace(/\B[A-Z]/g, ' $&');
  const named = servers
    .slice(0, SERVERS_NAMED)
    .map(({ name, lacking }) => `  ${JSON.stringify(name)}: ${lacking.map(spaced).join(', ')}`);
  return [
    '',
    'Games work everywhere, but tournaments need permissions that these servers have not granted:',
    ...named,
    ...(servers.length > SERVERS_NAMED ? [`  and ${servers.length - SERVERS_NAMED} more`] : []),
    'A manager grants them by opening the link below again.',
  ];
}

/** Prints a line for each check. Resolves to whether none failed. */
export async function runDoctor(): Promise<boolean> {
  const faults = new Set<string>();
  for (const [subject, check] of Object.entries(CHECKS)) {
    let finding: Finding;
    try {
      finding = await check();
    } catch (error) {
      const fault = failureLine(error);
      finding = faults.has(fault) ? ['skip', 'Put the settings right first.'] : ['FAIL', fault];
      faults.add(fault);
    }
    console.log(`${finding[0].padEnd(6)}${subject.padEnd(11)}${finding[1]}`);
  }
  return faults.size === 0;
}
