import { type Application, linksFor, lookUpApplication, lookUpServers } from '../discord/connection/application.js';
import { WANTED_PERMISSIONS } from '../discord/routing/permissions.js';
import { loadPack } from '../pack/load.js';
import { packWarnings } from '../pack/warnings.js';
import { examine } from '../store/examine.js';
import { nodeWarning } from './about.js';
import { openSettings, type SettingSource } from './env-file.js';
import { failureLine } from './failure.js';
import { type BackupSettings, examineBackups, withRestoreAdvice } from './last-backup.js';
import { LostDatabaseError, refuseLostDatabase } from './lost-database.js';
import { missingToken, platformSign, readPlatformPort } from './platform.js';
import {
  loadSettings,
  readApiUrl,
  readBackupDir,
  readBackupOwner,
  readDatabaseUrl,
  readPackDir,
  readToken,
} from './settings.js';

type Finding = [verdict: 'ok' | 'warn' | 'skip' | 'FAIL', detail: string];

const SERVERS_NAMED = 10;
const ADDS_WITHOUT_BOT = [
  '',
  "The Add App button on the bot's profile adds its commands without the bot, and so without ladders or tournaments.",
  "On the Installation page of Discord's Developer Portal, under Default Install Settings, give Guild Install the scope",
  `"bot" and these permissions: ${WANTED_PERMISSIONS.map(spaced).join(', ')}.`,
];

// Each check reads only its own settings, so that one bad setting does not hide the other faults.
const source = (): SettingSource => openSettings(process.env, process.cwd());

const backupSettings = (): BackupSettings => ({
  databaseUrl: readDatabaseUrl(source(), process.cwd()),
  backupDir: readBackupDir(source(), process.cwd()),
  backupOwner: readBackupOwner(source()),
});

const CHECKS: Record<string, () => Finding | Promise<Finding>> = {
  Node() {
    const warning = nodeWarning();
    return warning ? ['warn', warning] : ['ok', process.versions.node];
  },
  Settings() {
    loadSettings();
    readPlatformPort(process.env);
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
    await examine(url).catch(async (error: unknown) => {
      throw await withRestoreAdvice(error, backupSettings());
    });
    await checkNotLost();
    return ['ok', url.startsWith('sqlite://') ? url.replace('sqlite://', 'SQLite, in ') : 'PostgreSQL'];
  },
  Backups: () => examineBackups(backupSettings()),
  async Token() {
    const token = readToken(source());
    const sign = platformSign(process.env);
    if (!token && sign) throw missingToken(sign);
    if (!token) return ['skip', 'DISCORD_TOKEN is not set, so start opens the playground. Set it to go live.'];
    const credentials = { token, apiUrl: readApiUrl(source()) };
    const application = await lookUpApplication(credentials);
    const { name, inviteFault, addsWithoutBot } = application;
    if (inviteFault) throw new Error(inviteFault);
    const wanting = (await lookUpServers(credentials)).filter(({ lacking }) => lacking.length > 0);
    const lines = [
      `belongs to ${name}`,
      ...describeWanting(wanting),
      ...(addsWithoutBot ? ADDS_WITHOUT_BOT : []),
      '',
      ...describeLinks(application),
    ];
    return [wanting.length > 0 || addsWithoutBot ? 'warn' : 'ok', lines.join('\n')];
  },
};

async function checkNotLost(): Promise<void> {
  try {
    const { token, ...settings } = loadSettings();
    if (token) await refuseLostDatabase({ ...settings, token });
  } catch (error) {
    // The other checks name a fault in the settings, the pack or the token.
    if (error instanceof LostDatabaseError) throw error;
  }
}

function describeLinks(application: Application): string[] {
  const guildId = source().get('DISCORD_GUILD_ID');
  const { server, account } = linksFor(application, guildId);
  const whyNot = guildId
    ? 'unset DISCORD_GUILD_ID'
    : "turn on User Install, on the Developer Portal's Installation page";
  return [
    `Add the bot to a server: ${server}`,
    account ? `Add it to your account: ${account}` : `For play in group DMs and on servers without the bot, ${whyNot}.`,
  ];
}

function spaced(permission: string): string {
  return permission.replace(/\B[A-Z]/g, ' $&');
}

function describeWanting(servers: { name: string; lacking: string[] }[]): string[] {
  if (servers.length === 0) return [];
  const named = servers
    .slice(0, SERVERS_NAMED)
    .map(({ name, lacking }) => `  ${JSON.stringify(name)}: ${lacking.map(spaced).join(', ')}`);
  return [
    '',
    'Games work everywhere, but tournaments need permissions that these servers have not granted:',
    ...named,
    ...(servers.length > SERVERS_NAMED ? [`  and ${servers.length - SERVERS_NAMED} more`] : []),
    'A manager grants them by opening the server link below again.',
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
