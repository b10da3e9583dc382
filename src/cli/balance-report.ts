import type { Matchup } from '../ai/balance/counters.js';
import type { WinRate } from '../ai/balance/prices.js';
import type { Study } from '../ai/balance/study.js';
import { priceOf, rankedBudget, teamPrice } from '../engine/budget.js';
import type { Pack, Species } from '../engine/rules.js';

const [LEAST_FAIR, MOST_FAIR] = [0.45, 0.55];

/** What `tallgrass balance` prints. `listed` is the pack as it was read. */
export function balanceReport(listed: Pack, { pack, rates, listedRates, matchups }: Study): string {
  const header = ['Species', 'Price', 'Win rate', 'Battles', ...(listedRates ? ['Listed price', 'Win rate'] : [])];
  const rows = pack.species.map((species, index) => [
    species.name,
    String(priceOf(species)),
    rateText(rates[index]!),
    rates[index]!.battles.toLocaleString('en-GB'),
    ...(listedRates ? [String(priceOf(listed.species[index]!)), rateText(listedRates[index]!)] : []),
  ]);
  rows.sort((one, other) => Number(other[1]) - Number(one[1]));
  return [
    table([header, ...rows]),
    '',
    'A win rate is that of teams with the species, against teams without it at the same total price, over all modes.',
    verdict('At these prices', pack, rates),
    ...(listedRates ? [verdict('At the listed prices', listed, listedRates)] : []),
    ...matchups.map(matchupText),
  ].join('\n');
}

function verdict(opening: string, pack: Pack, rates: WinRate[]): string {
  const lead = `${opening} the budget is ${rankedBudget(pack)}`;
  const measured = pack.species
    .map(({ name }, index) => ({ name, ...rates[index]! }))
    .filter(({ battles }) => battles > 0);
  if (measured.length === 0) return `${lead}. No two different teams of one price met, so there are no win rates.`;
  const shares = measured.map(({ rate }) => rate);
  const unfair = measured.filter(({ rate }) => rate < LEAST_FAIR || rate > MOST_FAIR).map(({ name }) => name);
  const unmeasured = pack.species.filter((_, index) => rates[index]!.battles === 0).map(({ name }) => name);
  return [
    `${lead}, and win rates run from ${percent(Math.min(...shares))} to ${percent(Math.max(...shares))}.`,
    ...(unfair.length > 0
      ? [`Outside 45 to 55%: ${unfair.join(', ')}. Try more --battles, or change their stats.`]
      : []),
    ...(unmeasured.length > 0 ? [`Over budget, or never met at the same price: ${unmeasured.join(', ')}.`] : []),
  ].join('\n');
}

function matchupText({ mode, best, againstRandom, counter, againstBest, againstShuffled }: Matchup): string {
  const answer =
    againstBest > 0.5
      ? [
          `  Counter: ${teamText(counter)}`,
          `    scores ${percent(againstBest)} against it, and ${percent(againstShuffled)} against it in a random order`,
        ]
      : ['  No counter was found.'];
  return [
    `\nMode: ${mode}`,
    `  Best team found: ${teamText(best)}`,
    `    scores ${percent(againstRandom)} against random legal teams`,
    ...answer,
  ].join('\n');
}

function teamText(team: Species[]): string {
  return `${team.map(({ name }) => name).join(', ')} (${teamPrice(team)} points)`;
}

function rateText({ battles, rate }: WinRate): string {
  return battles > 0 ? percent(rate) : '-';
}

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

/** The first column is set to the left, and the figures to the right. */
function table(rows: string[][]): string {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0]!) : cell.padStart(widths[column]!);
  return rows.map((row) => row.map(pad).join('  ')).join('\n');
}
