import { availableParallelism, cpus } from 'node:os';

// Each part loads only when it runs, so that one part's libraries do not weigh on another.
const PARTS: Record<string, () => Promise<void>> = {
  throughput: async () => (await import('./load/throughput.js')).benchThroughput(),
  postgres: async () => (await import('./load/throughput.js')).benchPostgres(),
  pictures: async () => (await import('./load/runs.js')).benchPictures(),
  'pictures-kept': async () => (await import('./load/pictures-kept.js')).benchPicturesKept(),
  'picture-cpu': async () => (await import('./picture-cpu.js')).benchPictureCpu(),
  records: async () => (await import('./load/records.js')).benchRecords(),
  scale: async () => (await import('./load/runs.js')).benchScale(),
  memory: async () => (await import('./load/runs.js')).benchMemory(),
  footprint: async () => (await import('./load/footprint.js')).benchFootprint(),
  steady: async () => (await import('./load/runs.js')).benchSteady(),
  servers: async () => (await import('./load/big-servers.js')).benchBigServers(),
  ladder: async () => (await import('./ladder.js')).benchLadder(),
  'hot-ladder': async () => (await import('./load/hot-ladder.js')).benchHotLadder(),
  stampede: async () => (await import('./load/stampede.js')).benchStampede(),
  searches: async () => (await import('./searches.js')).benchSearches(),
  engine: async () => (await import('./engine.js')).benchEngine(),
  opponents: async () => (await import('./opponents.js')).benchOpponents(),
  deals: async () => (await import('./deals.js')).benchDeals(),
  duels: async () => (await import('./duels.js')).benchDuels(),
  outlook: async () => (await import('./outlook.js')).benchOutlook(),
  risk: async () => (await import('./risk.js')).benchRisk(),
  gyms: async () => (await import('./gyms.js')).benchGyms(),
  album: async () => (await import('./album.js')).benchAlbum(),
  tower: async () => (await import('./tower.js')).benchTower(),
  expedition: async () => (await import('./expedition/weeks.js')).benchExpedition(),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.log(`\n== ${name}`);
  const start = performance.now();
  await PARTS[name]!();
  console.log(`(${((performance.now() - start) / 1000).toFixed(0)} s)`);
}
