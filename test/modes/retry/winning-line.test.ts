import { expect, test } from 'vitest';
import { ATTACK, offers, REMATCH, RETRY, REVIEW, SPECIAL, turnOn } from '../../../scripts/buttons.js';
import { textOf } from '../../../src/playground/stand-in/stand-in.js';
import { playOut, run, tap } from '../../game/helpers.js';
import { battleOn } from '../../support/facts.js';
import { t } from '../../support/phrases.js';
import { startWorld } from '../../support/world.js';

/** The turns on which a message says to press Special. */
const specialsIn = (text: string) =>
  (/\*\*Special\*\* on turns? ([^.]+)\./.exec(text)?.[1].match(/\d+/g) ?? []).map(Number);

test("a review's line wins when followed to the letter, the player's own later Specials included", async () => {
  const world = await startWorld();
  const { red } = world;
  const played = 'AASAASASASASAS';
  const keepsOwnSpecial = (text: string) => specialsIn(text).some((turn) => played[turn - 1] === 'S');
  let review;
  for (let tries = 0; tries < 25 && !(review && keepsOwnSpecial(textOf(review))); tries++) {
    await red.command('pick-team', { method: 'random' });
    review = await tap(red, await playOut(red, await run(red, 'practice', { mode: 'rotate' }), played), REVIEW);
  }
  expect(keepsOwnSpecial(textOf(review))).toBe(true);
  const specials = specialsIn(textOf(review));

  let retry = await tap(red, review, RETRY);
  while (offers(retry, ATTACK)) {
    const isSpecial = specials.includes(turnOn(retry));
    expect(specialsIn(textOf(retry))).toEqual(specials);
    expect(retry).toShow(t('retry-next-choice', { choice: t(isSpecial ? 'choice-special' : 'choice-attack') }));
    retry = await tap(red, retry, isSpecial ? SPECIAL : ATTACK);
  }
  expect(await battleOn(world, retry)).toMatchObject({ winner: 'Red' });

  const again = await tap(red, retry, REMATCH);
  expect(specialsIn(textOf(again))).toEqual(specials);
  const strayed = await tap(red, again, specials.includes(turnOn(again)) ? ATTACK : SPECIAL);
  if (offers(strayed, ATTACK)) expect(strayed).toShow(t('retry-off-the-line'));
});
