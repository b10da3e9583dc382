import { fullMix } from './full-mix.js';
import { startRig } from './rig.js';

/** As many as Discord allows on one shard. */
const SERVERS = { count: 2500, channels: 50, roles: 30 };
const ROUNDS = 4;
const A_ROUND = 5000;

/** The bot's memory on servers of a real community's size, with pictures on. */
export async function benchBigServers(): Promise<void> {
  const rig = await startRig({ mix: fullMix, pictures: true, servers: SERVERS });
  const megabytes = async (): Promise<string> => (await rig.usage()).megabytes.toFixed(0);
  try {
    console.log(
      `${SERVERS.count} servers of ${SERVERS.channels} channels and ${SERVERS.roles} roles: ${await megabytes()} MB at login`,
    );
    const samples: string[] = [];
    let pictures = 0;
    for (let round = 0; round < ROUNDS; round++) {
      pictures += (await rig.crowd.flatOut(A_ROUND)).pictures;
      samples.push(await megabytes());
    }
    console.log(`MB after each ${A_ROUND} interactions: ${samples.join(', ')}`);
    console.log(`Peak ${(await rig.usage()).peakMegabytes.toFixed(0)} MB, with ${pictures} pictures sent`);
  } finally {
    await rig.close();
  }
}
