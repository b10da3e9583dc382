import { runToEnd } from '../../src/ai/scheduler.js';
import { seededRandom } from '../../src/engine/random.js';
import { stagesWithoutThinking } from '../../src/modes/expedition/ai/proof.js';
import { weeklyExpedition } from '../../src/modes/expedition/ai/week.js';
import { type Expedition, followLine, type Party, type Route, TWISTS } from '../../src/modes/expedition/model/rules.js';
import { loadPack } from '../../src/pack/load.js';
import { mean, shareText } from '../shares.js';
import { careless, goodPicks, type Player, playRun, sensible } from './players.js';

const WEEKS = 200;
const SCORED_ATTEMPTS = 3;

/** Prints how 200 weeks fall to their stored lines and to several kinds of player, and what making one costs. */
export async function benchExpedition(): Promise<void> {
  const pack = loadPack();
  const milliseconds: number[] = [];
  const weeks = Array.from({ length: WEEKS }, (_, index): Expedition => {
    const before = process.cpuUsage();
    const week = `${2027 + Math.floor(index / 52)}-W${String((index % 52) + 1).padStart(2, '0')}`;
    const expedition = runToEnd(weeklyExpedition(pack, week))!;
    const { user, system } = process.cpuUsage(before);
    milliseconds.push((user + system) / 1000);
    return expedition;
  });
  console.log(
    `Making a week: median ${median(milliseconds).toFixed(0)} ms of CPU, most ${Math.max(...milliseconds).toFixed(0)}`,
  );

  const report = (name: string, stages: number[]): void => {
    const clears = stages.map((cleared, index) => Number(cleared === weeks[index]!.route.stages.length));
    console.log(`  ${name}: clears ${shareText(clears)}, median ${median(stages)} stages`);
  };
  const best = (route: Route, player: Player, attempts: number, week: number): number =>
    Math.max(
      ...Array.from(
        { length: attempts },
        (_, attempt): Party => playRun(route, player, seededRandom(week, attempt)),
      ).map(({ cleared }) => cleared),
    );

  console.log(`Of ${WEEKS} weeks, with 95% intervals:`);
  report(
    'the stored line',
    weeks.map(({ route, line }) => followLine(route, line).at(-1)!.cleared),
  );
  report(
    'the first offer',
    weeks.map(({ route }) => stagesWithoutThinking(route)),
  );
  for (const [name, player] of Object.entries({ careless, 'good picks alone': goodPicks, sensible })) {
    report(
      `${name}, one attempt`,
      weeks.map(({ route }, week) => best(route, player, 1, week)),
    );
    report(
      `${name}, best of three`,
      weeks.map(({ route }, week) => best(route, player, SCORED_ATTEMPTS, week)),
    );
  }
  console.log('Sensible, best of three, by twist:');
  for (const twist of TWISTS) {
    const routes = weeks.filter((week) => week.twist === twist).map(({ route }) => route);
    const clears = routes.map((route, week) =>
      Number(best(route, sensible, SCORED_ATTEMPTS, week) === route.stages.length),
    );
    console.log(`  ${twist}: ${(mean(clears) * 100).toFixed(0)}% of ${routes.length} weeks`);
  }
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}
