import { inviteLink, lookUpApplication } from '../discord/application.js';
import { loadPack } from '../pack/load.js';
import { packWarnings } from '../pack/warnings.js';
import { openStore } from '../store/open.js';
import { nodeWarning } from './about.js';
import { openSettings, type SettingSource } from './env-file.js';
import { failureLine } from './failure.js';
import { loadSettings, readApiUrl, readDatabaseUrl, readPackDir, readToken } from './settings.js';

type Finding = [verdict: 'ok' | 'warn' | 'skip' | 'FAIL', detail: string];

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
    const store = await openStore(url);
    try {
      await store.ping();
    } finally {
      await store.close();
    }
    return ['ok', url.startsWith('sqlite://') ? url.replace('sqlite://', 'SQLite, in ') : 'PostgreSQL'];
  },
  async Token() {
    const token = readToken(source());
    if (!token) return ['skip', 'DISCORD_TOKEN is not set, so start opens the playground. Set it to go live.'];
    const { id, name } = await lookUpApplication({ token, apiUrl: readApiUrl(source()) });
    return ['ok', `belongs to ${name}\n\nAdd the bot to a server: ${inviteLink(id)}`];
  },
};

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
