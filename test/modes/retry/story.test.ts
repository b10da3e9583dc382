import { expect, test } from 'vitest';
import { ATTACK, AUTO, offers, RETRY, REVIEW, turnOn } from '../../../scripts/buttons.js';
import { buttonsOf, textOf } from '../../../src/playground/stand-in/stand-in.js';
import { run, tap } from '../../game/helpers.js';
import { t } from '../../support/phrases.js';
import { forfeit } from '../../support/play.js';
import { startWorld } from '../../support/world.js';

test('the first line of a review, its star, Replay and Retry name one turn, after a forfeit too', async () => {
  const world = await startWorld({ settings: { pictures: true } });
  const { red } = world;
  let advised = 0;
  for (let round = 0; round < 8; round++) {
    const battle = await tap(red, await run(red, 'practice', { mode: 'rotate' }), ATTACK, ATTACK, ATTACK);
    const finished = round % 2 === 0 ? await tap(red, battle, AUTO) : await forfeit(world, red, battle);
    const review = await tap(red, finished, REVIEW);
    const turn = Number(/^⭐ \*\*Turn (\d+)/.exec(review.embeds[0].description)[1]);
    expect(review.attachments[0].description).toContain(t('alt-chart-star', { turn }));
    expect(buttonsOf(review).at(-1).custom_id).toMatch(new RegExp(`^replay:\\w+:${turn - 1}:`));
    expect(new Set(textOf(review).match(/(?<=\*\*Turn |back to turn )\d+/g))).toEqual(new Set([String(turn)]));

    const retry = await tap(red, review, RETRY);
    expect(turnOn(retry)).toBe(turn);
    if (textOf(review).includes(t('review-would-win'))) {
      expect(retry).toShow('💡');
      advised++;
    }
    if (offers(retry, AUTO)) await tap(red, retry, AUTO);
  }
  expect(advised).toBeGreaterThan(0);
});
