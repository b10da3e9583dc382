import type { Random } from '../engine/random.js';
import { DIE_FACES } from '../engine/risk.js';

/** Every throw of four dice. With more dice, each chance is rounded to the nearest one in this many. */
const OUTCOMES = DIE_FACES ** 4;
const HANDFUL = 16;

/** For each face that a hit needs and each number of dice up to a handful, the hits in equally likely outcomes. */
const HITS = new Uint8Array(DIE_FACES * (HANDFUL + 1) * OUTCOMES);

for (let hitsOn = 1; hitsOn <= DIE_FACES; hitsOn++) {
  const hit = chanceToHit(hitsOn);
  let chances = [1];
  for (let dice = 0; dice <= HANDFUL; dice++) {
    const row = rowOf(hitsOn, dice);
    let fewer = 0;
    for (const [hits, chance] of chances.entries()) {
      HITS.fill(hits, row + Math.round(fewer * OUTCOMES), row + OUTCOMES);
      fewer += chance;
    }
    chances = [...chances, 0].map((same, hits, all) => same * (1 - hit) + (all[hits - 1] ?? 0) * hit);
  }
}

export function chanceToHit(hitsOn: number): number {
  return (DIE_FACES + 1 - hitsOn) / DIE_FACES;
}

/** How many of the dice hit, drawn a handful at a time. For estimates only: a real match shows each die. */
export function drawHits(dice: number, hitsOn: number, random: Random): number {
  let hits = 0;
  for (; dice > HANDFUL; dice -= HANDFUL) hits += HITS[rowOf(hitsOn, HANDFUL) + random.below(OUTCOMES)]!;
  return hits + HITS[rowOf(hitsOn, dice) + random.below(OUTCOMES)]!;
}

function rowOf(hitsOn: number, dice: number): number {
  return ((hitsOn - 1) * (HANDFUL + 1) + dice) * OUTCOMES;
}
