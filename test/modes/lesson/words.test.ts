import { expect, test } from 'vitest';
import { ATTACK, AUTO, offers, SKIP, SPECIAL, turnOn } from '../../../scripts/buttons.js';
import { cloneBattle, isOver, startBattle, winnerOf } from '../../../src/engine/battle.js';
import { playChoices, playTurn } from '../../../src/engine/turn.js';
import { LANGUAGE_CODES } from '../../../src/i18n/languages.js';
import { translator } from '../../../src/i18n/translator.js';
import { SETUPS } from '../../../src/modes/lesson/game/setups.js';
import { textOf } from '../../../src/playground/stand-in/stand-in.js';
import { games } from '../../../src/store/tables/game.js';
import { gameIdOf, gameOf, playOut, run, tap, trainerOf } from '../../game/helpers.js';
import { t } from '../../support/phrases.js';
import { startWorld } from '../../support/world.js';

const NAMES = Object.fromEntries(
  ['Eevee', 'Rattata', 'Bulbasaur', 'Squirtle', 'Psyduck', 'Magikarp'].map((name) => [name.toLowerCase(), name]),
);
/** Ways to ignore each lesson. */
const MISTAKES = { attack: ['S', 'AAS'], types: [''], special: ['', 'S'], evolution: [''], auto: ['', 'S'] };
const LESSONS = Object.keys(MISTAKES);
const open = (lesson) => new RegExp(`^lesson:${lesson}$`);
const starred = (screen) => ({ Attack: ATTACK, Special: SPECIAL })[/⭐\*\*(\w+)/.exec(textOf(screen))?.[1]];

/** Every instruction that a lesson may give, with what a literal reader then presses. Any other fails the test. */
const READINGS = [
  [/press \*\*Attack\*\* every turn|always attack/, () => ATTACK],
  [
    /press \*\*Special\*\* on turn (\d)[^.]*\*\*Attack\*\* (to the end|on every other)/i,
    (screen, _presses, [, turn]) => (turnOn(screen) === Number(turn) ? SPECIAL : ATTACK),
  ],
  [/Each turn, press the choice that has the ⭐/, starred],
  [
    /Press \*\*Skip\*\*.*hen.* \*\*Special\*\*.*then \*\*Auto\*\*/,
    (_screen, presses) => [SKIP, SPECIAL, AUTO][presses],
  ],
];

async function follow(member, first, words) {
  const [pattern, read] = READINGS.find(([each]) => each.test(words));
  let screen = first;
  for (let presses = 0; offers(screen, ATTACK); presses++) {
    const press = read(screen, presses, pattern.exec(words));
    const star = starred(screen);
    if (star) expect(press === SPECIAL, `the ⭐ agrees with "${words}"`).toBe(star === SPECIAL);
    screen = await tap(member, screen, press);
  }
  return screen;
}

test('each lesson is lost by ignoring it, and won by doing just what its brief or its hint says', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  let screen = await run(red, 'learn');
  for (const [index, lesson] of LESSONS.entries()) {
    const [brief, hint, praise] = ['brief', 'lost', 'won'].map((part) => t(`lesson-${lesson}-${part}`, NAMES));
    for (const mistake of MISTAKES[lesson]) {
      screen = await playOut(red, screen, mistake);
      expect(screen).toShow(hint);
      screen = await tap(red, screen, open(lesson));
    }
    expect(screen).toShow(brief);
    expect([starred(screen) !== undefined, offers(screen, AUTO)]).toEqual([index >= 2, lesson === 'auto']);
    screen = await follow(red, screen, brief);
    expect(screen).toShow(praise);
    expect(textOf(screen).includes(t('badge-graduate'))).toBe(lesson === 'auto');
    screen = await follow(red, (await red.click(screen, { customId: `lesson:${lesson}` })).message, hint);
    expect(screen).toShow(praise);
    if (lesson !== 'auto') screen = await tap(red, screen, open(LESSONS[index + 1]));
  }
  expect(blue.messages()).toEqual([]);
  expect(await trainerOf(world, red)).toMatchObject({ team: [], pokemon: {}, pokedex: [], record: { wins: 0 } });
  expect(await run(red, 'learn')).toShow(t('lesson-all-done'));
});

test.each(LANGUAGE_CODES)('in %s, the lessons name the same buttons and figures, in the same order', (language) => {
  const keys = ['choice-attack', 'choice-special', 'battle-button-skip', 'battle-button-auto'];
  const gist = (say, key) => {
    const labels = keys.map((each) => `**${say(each)}**`);
    const words = say(key, NAMES);
    const bolded = (words.match(/\*\*.+?\*\*/g) ?? []).map((word) => keys[labels.indexOf(word)]);
    return [bolded, words.match(/\d+|⭐/g)];
  };
  for (const key of LESSONS.flatMap((lesson) => ['brief', 'lost', 'won'].map((part) => `lesson-${lesson}-${part}`)))
    expect(gist(translator(language), key), key).toEqual(gist(t, key));
});

test('the hits in the lesson on types are those that its ending quotes', () => {
  const events = [];
  playChoices(startBattle(SETUPS.types), ['S', ''], Infinity, events);
  const hits = events.filter(({ type }) => type === 'hit');
  expect(new Set(hits.map(({ base, hpLost }) => `${base} → ${hpLost}`))).toEqual(new Set(['12 → 6', '12 → 24']));
  expect(t('lesson-types-won', NAMES).match(/\d+/g)).toEqual(['12', '24', '6']);
});

test('every win in the lesson on evolution is an evolved Magikarp’s, as its ending says', () => {
  const endings = (battle) =>
    isOver(battle)
      ? [battle]
      : ['A', 'S'].flatMap((choice) => {
          const next = cloneBattle(battle);
          playTurn(next, choice, 'A');
          return endings(next);
        });
  const wins = endings(startBattle(SETUPS.evolution)).filter((battle) => winnerOf(battle) === 0);
  expect(new Set(wins.map(({ sides }) => sides[0].team[1].form))).toEqual(new Set([1]));
});

test('Restart is there from the first turn, and a lesson begun with other teams starts afresh', async () => {
  const world = await startWorld();
  const { red } = world;
  const restarted = await tap(red, await run(red, 'learn'), open('attack'), SPECIAL, open('attack'));
  expect(turnOn(restarted)).toBe(1);
  const game = await gameOf(world, restarted);
  await world.app.service.run(async ({ transaction }) =>
    transaction.set(games, game.id, { ...game, setup: SETUPS.types }),
  );
  const afresh = await run(red, 'learn');
  expect(gameIdOf(afresh)).not.toBe(game.id);
  expect(afresh).not.toShow('Psyduck');
});
