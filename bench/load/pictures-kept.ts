import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startBot } from '../../scripts/bot-process.js';
import { type Member, startStandIn } from '../../src/playground/stand-in/stand-in.js';
import { Crowd, percentile } from './crowd.js';
import type { Script } from './mix.js';

const SERVERS = 50;
const HELPS = 6000;
/** Until V8 has finished compiling, `/help` is slower, which would lower the rate. */
const WARM_UP_HELPS = 18_000;
const WARM_UP_BATTLES = 3000;
const SECONDS = 10;

/** Finds the rate at which `/help` is answered, then starts battles at a tenth of it. */
export async function benchPicturesKept(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'tallgrass-bench-'));
  const standIn = await startStandIn();
  const servers = Array.from({ length: SERVERS }, () => standIn.addGuild());
  /** Each has a member of its own, so that nobody meets the rate limit or is in a battle already. */
  const crowd = (size: number, command: string): Crowd =>
    new Crowd(
      Array.from({ length: size }, (_, at) =>
        repeat(servers[at % SERVERS]!.addMember({ name: `Player ${at}` }), command),
      ),
    );
  const env = { DATABASE_URL: `sqlite://${join(folder, 'bench.sqlite')}`, PICTURES: 'on', TURN_SECONDS: '840' };
  const bot = await startBot({ standIn, folder, env });
  try {
    const readers = crowd(HELPS, 'help');
    await readers.flatOut(WARM_UP_HELPS);
    const helpRate = HELPS / (await readers.flatOut(HELPS)).seconds;
    const rate = Math.ceil(helpRate / 10);
    const players = crowd(WARM_UP_BATTLES + rate * SECONDS, 'practice');
    await players.flatOut(WARM_UP_BATTLES);
    const { latencies, pictures } = await players.paced(rate, SECONDS);
    const [median, slow] = [0.5, 0.99].map((share) => percentile(latencies, share).toFixed(0));
    console.log(
      `/help: ${helpRate.toFixed(0)} a second. Battles started: ${rate} a second, median ${median} ms, p99 ${slow} ms`,
    );
    const kept = ((100 * pictures) / latencies.length).toFixed(1);
    console.log(`${pictures} of ${latencies.length} kept their picture: ${kept}%`);
  } finally {
    await bot.stop();
    await standIn.close();
    await rm(folder, { recursive: true });
  }
}

function* repeat(member: Member, command: string): Script {
  for (;;) yield () => member.command(command);
}
