// For hosting panels, which run `node index.js`. It installs and builds whatever is missing, then starts the bot.
// With arguments it is the command line, as in `node index.js doctor`.
const workingFolder = process.cwd();
await import('./scripts/setup.mjs');
process.chdir(workingFolder);

if (process.argv.length === 2) process.argv.push('start', '--require-token');
await import('./dist/src/cli/main.js');
