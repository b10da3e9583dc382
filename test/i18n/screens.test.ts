import { describe, expect, test, vi } from 'vitest';
import { ATTACK, ROLL } from '../../scripts/buttons.js';
import { COMMANDS } from '../../src/cli/modes.js';
import { commandDefinitions } from '../../src/discord/connection/definitions.js';
import { toPayload } from '../../src/discord/replies/payload.js';
import { loadCatalogue } from '../../src/i18n/catalogue.js';
import { type Language, LANGUAGE_CODES, LANGUAGES } from '../../src/i18n/languages.js';
import { createTranslator, type Translator } from '../../src/i18n/translator.js';
import { SEASON_WORDS } from '../../src/model/seasons.js';
import { loadPack } from '../../src/pack/load.js';
import { commandList, isBranch } from '../../src/playground/stand-in/command-rules.js';
import { messageBody } from '../../src/playground/stand-in/message-rules.js';
import { HELP_PAGES } from '../../src/views/help.js';
import { textFlaws } from '../../src/views/pictures/renderer.js';
import type { Scene } from '../../src/views/pictures/scene.js';
import type { View } from '../../src/views/view.js';
import { takeTour, type Tour } from '../tour/tour.js';
import { pseudoTranslator } from './pseudo.js';
import * as text from '../../src/views/text.js';

const pack = loadPack();
let taken: Promise<Tour> | undefined;
const tour = () => (taken ??= takeTour());

const unique = <T>(all: T[]) => [...new Set(all)];
const partsOf = ({ rows = [] }: View) => rows.flatMap(({ components }) => components);
const scenesOf = (views: View[]) => [
  ...new Map(views.flatMap(({ card }) => (card?.scene ? [[card.scene.key(), card.scene]] : []))).values(),
];

function wordsOn(view: View): string[] {
  const { title, description, footer, fields = [] } = view.card ?? {};
  const controls = partsOf(view).flatMap((part) => [part, ...(part.options ?? [])]);
  return [view.content, title, description, footer, ...fields.flatMap(({ name, value }) => [name, value])]
    .concat(controls.flatMap(({ label, placeholder, description }) => [label, placeholder, description]))
    .filter(Boolean);
}

function wordsIn(scene: Scene): string[] {
  const words = scene.describe();
  scene.layOut().draw(new Proxy({}, { get: (_, method) => (written) => method === 'text' && words.push(written) }));
  return words;
}

function descriptionsOf({ description, options = [], choices = [] }): string[] {
  return [description, ...choices.map(({ name }) => name), ...options.flatMap(descriptionsOf)];
}

test('the tour uses every command, subcommand and control, and sees every kind of picture', async () => {
  const { answered, screens } = await tour();
  const commands = commandDefinitions(COMMANDS, pack).flatMap(({ name, options = [] }) =>
    options.some(isBranch) ? options.map((branch) => `/${name} ${branch.name}`) : `/${name}`,
  );
  const controls = COMMANDS.flatMap(({ controls = {} }) => Object.keys(controls));
  const missed = [...commands, ...controls].filter((name) => !answered.has(name));
  expect(missed, 'Add these to test/modes/<mode>/tour.ts, or to test/tour/route.ts').toEqual([]);

  const sources = Object.values(import.meta.glob('../../src/**/views/**/*.ts', { query: '?raw', eager: true }));
  const kinds = sources.flatMap((source) => source.default.match(/(?<=defineScene(<\w+>)?\(\s*')[\w-]+/g) ?? []);
  const t = pseudoTranslator();
  expect(new Set(scenesOf(screens.map((render) => render(t))).map(({ kind }) => kind))).toEqual(new Set(kinds));
}, 120_000);

test('the bot chooses French for all that it says to French players', async () => {
  const { spoken } = await tour();
  expect(spoken.length).toBeGreaterThan(0);
  expect(unique(spoken.filter(({ language }) => language !== 'fr').map(({ words }) => words))).toEqual([]);
}, 120_000);

test('in a pseudo-language, no word bypasses the catalogue', async () => {
  const { screens, suggestions } = await tour();
  const t = pseudoTranslator();
  const views = screens.map((render) => render(t));
  const words = [
    ...views.flatMap(wordsOn),
    ...scenesOf(views).flatMap(wordsIn),
    ...(await Promise.all(suggestions.map((suggest) => suggest(t)))).flat().map(({ name }) => name),
    ...COMMANDS.flatMap((command) => descriptionsOf(command.define(t, pack).toJSON())),
  ];
  const meantToStay = [
    /<t:\d+:\w>|https:\S+/g,
    new RegExp(`${t('dex-english', { forms: '' })}.*`, 'g'),
    // It gives a date as it must be typed.
    t('daily-option-date'),
    // What is typed for a season, and the ISO name of a week.
    new RegExp(`^(${SEASON_WORDS.join('|')}) ·|\\d{4}-W\\d\\d`, 'g'),
    // A time zone's name, and the 24-hour time that `hour` is typed in.
    /UTC · \d\d:\d\d|\d\d:00 \(UTC\)/g,
    ...LANGUAGE_CODES.map((code) => LANGUAGES[code].name),
  ];
  const rest = words.flatMap((each) => meantToStay.reduce((left, kept) => left.replaceAll(kept, ''), each).split('\n'));
  expect(unique(rest.filter((line) => /[a-z:;!?%]/i.test(line)))).toEqual([]);
  // A decimal point, or a day in ISO form, has not been through Intl.
  expect(unique(rest.filter((line) => /\d\.\d|\d{4}-\d\d-\d\d/.test(line)))).toEqual([]);
});

test("with every translation, each command is within Discord's limits", () => {
  expect(commandList.safeParse(JSON.parse(JSON.stringify(commandDefinitions(COMMANDS, pack)))).error).toBeUndefined();
});

/** Every species, type and unit goes by the longest name that one has in the language. */
function atItsLongest(language: Language): Translator {
  const t = createTranslator(language, loadCatalogue(language));
  const longest = (names: string[]) => {
    const [name] = names.toSorted((a, b) => b.length - a.length);
    return () => name;
  };
  return Object.assign(t, {
    species: longest(pack.species.flatMap(({ line }) => line.map((form) => t.species(form)))),
    type: longest(pack.chart.types.map((type) => t.type(type))),
    unit: longest(pack.rules.riskUnits.map(({ name }) => t.unit(name))),
  });
}

/** Of an embed at 375 pixels: the letters in a row, and the rows that fit above two rows of buttons, with a picture and without. */
const PHONE = { letters: 44, rows: 18, rowsAlone: 24 };

function rowsOnPhone({ content, card }: View): number {
  const shown = [content, card.title, card.description, card.footer].filter(Boolean).join('\n');
  const lines = shown
    .replace(/<t:\d+:R>/g, 'in 14 minutes')
    .replace(/<t:\d+:T>/g, '12:34:56 PM')
    .replace(/[*`\\]|^-# /gm, '');
  return lines.split('\n').reduce((rows, line) => rows + Math.max(1, Math.ceil(line.length / PHONE.letters)), 0);
}

describe.each(LANGUAGE_CODES)('locales/%s, with the longest names', (language) => {
  const t = atItsLongest(language);
  let drawn: View[] | undefined;
  const views = async () => (drawn ??= (await tour()).screens.map((render) => render(t)));

  test("nothing is over one of Discord's limits, or is clipped to fit", async () => {
    const { screens, suggestions } = await tour();
    const clip = vi.spyOn(text, 'clip');
    const faults = [];
    for (const render of screens) {
      const { body } = await toPayload(t, render, async () => undefined);
      const { error } = messageBody.safeParse(body);
      if (error) faults.push(`${error.message} in ${JSON.stringify(body)}`);
    }
    for (const suggest of suggestions) await suggest(t);
    const clipped = clip.mock.calls.filter(([whole, limit]) => whole.length > limit);
    expect(clip).toHaveBeenCalled();
    clip.mockRestore();
    expect(unique([...faults, ...clipped.map(([whole, limit]) => `Over ${limit}: ${whole}`)])).toEqual([]);
  });

  test('no markup stands where Discord would show it as it is typed', async () => {
    const misplaced = (await views()).flatMap((view) => {
      const { title, footer, fields = [] } = view.card ?? {};
      const plain = [footer, ...wordsOn({ rows: view.rows })];
      const headings = [title, ...fields.map(({ name }) => name)];
      return [
        ...plain.filter((each) => /<[@#]|<t:|\]\(|\*\*|[`\\]|^-?#+ /m.test(each ?? '')),
        ...headings.filter((each) => /<[@#]|\]\(|^-?#+ /m.test(each ?? '')),
        ...fields.map(({ value }) => value).filter((each) => /^#+ /m.test(each)),
      ];
    });
    expect(unique(misplaced)).toEqual([]);
  });

  test('the median turn fits a phone', async () => {
    for (const button of [ATTACK, ROLL]) {
      const turns = (await views()).filter((view) => partsOf(view).some(({ custom_id }) => button.test(custom_id)));
      const median = turns.toSorted((a, b) => rowsOnPhone(a) - rowsOnPhone(b))[turns.length >> 1];
      expect(rowsOnPhone(median), median.card.description).toBeLessThanOrEqual(PHONE.rows);
    }
  });

  test('each page of /help fits a phone', async () => {
    const pages = (await views()).filter((view) =>
      partsOf(view).some(({ custom_id }) => custom_id.startsWith('help:')),
    );
    expect(unique(pages.map(({ card }) => card.title))).toHaveLength(HELP_PAGES.length);
    for (const page of pages) expect(rowsOnPhone(page), page.card.description).toBeLessThanOrEqual(PHONE.rowsAlone);
  });

  test('no picture has a missing glyph, a clipped word or clipped alt text', async () => {
    const scenes = scenesOf(await views());
    expect(unique(scenes.flatMap(textFlaws))).toEqual([]);
    expect(scenes.map((scene) => scene.describe().join(' ')).filter(({ length }) => length > 1024)).toEqual([]);
  });
});
