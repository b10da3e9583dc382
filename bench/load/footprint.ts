import { percentile } from './crowd.js';
import { fullMix } from './full-mix.js';
import { pings } from './mix.js';
import { BARE_BOT, type RigOptions, startRig } from './rig.js';

const ROUNDS = 5;
const COMMANDS = 60;
const SMALL_SERVER = { players: 12, storedTrainers: 0, servers: { count: 1, channels: 1, roles: 0 } };

interface Footprint {
  startMs: number;
  megabytes: number;
}

/** Starts the bare bot and this one in turn, and gives each a small server's first commands. */
export async function benchFootprint(): Promise<void> {
  const rounds: [bare: Footprint, bot: Footprint][] = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push([await measure({ entry: BARE_BOT, mix: pings }), await measure({ mix: fullMix, pictures: true })]);
  const compare = (field: keyof Footprint, unit: string): string => {
    const median = (values: number[]): number => percentile(values, 0.5);
    const [bare, bot] = [0, 1].map((side) => median(rounds.map((pair) => pair[side]![field])).toFixed(0));
    const ratio = median(rounds.map((pair) => pair[1][field] / pair[0][field]));
    return `${bot} ${unit} against the bare bot's ${bare}: ${ratio.toFixed(2)} times`;
  };
  console.log(`Start-up: ${compare('startMs', 'ms')}`);
  console.log(`Memory after ${COMMANDS} commands: ${compare('megabytes', 'MB')}`);
}

async function measure(options: RigOptions): Promise<Footprint> {
  const rig = await startRig({ ...SMALL_SERVER, ...options });
  for (let sent = 0; sent < COMMANDS; sent++) await rig.crowd.flatOut(1);
  const { megabytes } = await rig.usage();
  await rig.close();
  return { startMs: rig.startMs, megabytes };
}
