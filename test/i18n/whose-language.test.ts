import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { ACCEPT, ATTACK, DETAILS, ERASE, REMATCH, turnOn } from '../../scripts/buttons.js';
import type { Language } from '../../src/i18n/languages.js';
import { translator } from '../../src/i18n/translator.js';
import { type Answer, type Message, textOf } from '../../src/playground/stand-in/stand-in.js';
import { StoreUnavailableError } from '../../src/store/errors.js';
import { games } from '../../src/store/tables/game.js';
import { gameIdOf, run, tap } from '../game/helpers.js';
import { becomes } from '../support/facts.js';
import { forfeit, pickTeam, startBattle, storedRows } from '../support/play.js';
import { startWorld, type World } from '../support/world.js';

// Each language is told by a message that differs between them, so that rewording one breaks nothing here.

const inCatalogue = (language: Language, key, values?) => translator(language)(key, values);
const scope = (language: Language) => inCatalogue(language, 'language-scope');
const SQUIRTLE = { en: 'Squirtle', fr: 'Carapuce', de: 'Schiggy' };

/** Which of English, French and German a message names Squirtle in. */
const spoken = (shown: Answer | Message) =>
  Object.keys(SQUIRTLE).filter((code) => ('text' in shown ? shown.text : textOf(shown)).includes(SQUIRTLE[code]));
const dexTitle = async (member) => (await run(member, 'dex', { name: 'Squirtle' })).embeds[0].title;

async function frenchAndGerman(options = {}) {
  const world = await startWorld(options);
  world.red.setLocale('fr');
  world.blue.setLocale('de');
  for (const member of [world.red, world.blue]) await pickTeam(member, 'Squirtle', 'Squirtle');
  return world;
}

describe('a private answer', () => {
  test("is in the client's language, or else in English", async () => {
    const { red } = await startWorld();
    const clients = { 'es-ES': 'es', 'es-419': 'es', 'pt-BR': 'pt-BR', fr: 'fr', de: 'de', 'en-GB': 'en', ja: 'en' };
    for (const [locale, language] of Object.entries(clients)) {
      red.setLocale(locale);
      expect(await red.command('language'), locale).toShow(scope(language));
    }
  });

  test('follows /language at once, in a DM and after a restart, until it is automatic again', async () => {
    const world = await frenchAndGerman();
    const { red } = world;
    const chosen = await red.command('language', { language: 'de' });
    expect(chosen.private).toBe(true);
    expect(chosen).toShow('Deutsch', scope('de'));
    await world.restart();
    expect(await red.inDm().command('language')).toShow(scope('de'));
    expect((await red.autocomplete('dex', 'name', 'squirtle')).choices[0].name).toBe('Schiggy · Wasser');
    expect(spoken(await red.command('dex', { name: 'Schigy' }))).toEqual(['de']);
    expect(await red.command('language', { language: 'auto' })).toShow(scope('fr'));
  });

  test('a choice is exported, and erased from the store and from memory', async () => {
    const world = await startWorld();
    await world.red.command('language', { language: 'fr' });
    const [file] = (await run(world.red, 'privacy export')).attachments;
    expect(JSON.parse(String(world.standIn.file(file.id).data)).language).toBe('fr');
    await tap(world.red, await run(world.red, 'privacy delete'), ERASE);
    expect(JSON.stringify(await storedRows(world))).not.toContain(world.red.id);
    expect(await world.red.command('language')).toShow(scope('en'));
  });
});

describe('a public message', () => {
  test("is in the manager's choice, and a private one stays in the player's", async () => {
    const { red, blue } = await frenchAndGerman();
    expect(await dexTitle(blue)).toContain(SQUIRTLE.de);
    expect(await red.command('settings language', { language: 'fr' })).toShow('Français');
    expect(await dexTitle(blue)).toContain(SQUIRTLE.fr);
    expect(await blue.command('language')).toShow(scope('de'));
    await red.command('settings language', { language: 'auto' });
    expect(await dexTitle(blue)).toContain(SQUIRTLE.de);
  });

  test.each([
    ['fr', 'fr'],
    ['en-US', 'de'],
    ['en-GB', 'en'],
    ['ja', 'en'],
  ])('on a Community server set to %s, a German player posts in %s', async (locale, language) => {
    const { standIn } = await startWorld();
    const manager = standIn.addGuild({ locale }).addMember({ name: 'Grün', locale: 'de', manageServer: true });
    expect(await dexTitle(manager)).toContain(SQUIRTLE[language]);
    await manager.command('settings language', { language: 'en' });
    expect(await dexTitle(manager)).toContain(SQUIRTLE.en);
  });
});

describe("a game's message", () => {
  test("keeps its challenger's language through acceptance, clicks, new settings and a restart", async () => {
    const world = await frenchAndGerman();
    const { red, blue } = world;
    let battle = await startBattle(world, red, blue);
    expect(spoken(battle)).toEqual(['fr']);
    await red.command('language', { language: 'en' });
    await red.command('settings language', { language: 'de' });
    await world.restart();
    battle = await tap(blue, battle, ATTACK);
    expect(spoken(battle)).toEqual(['fr']);
    expect(spoken(await blue.click(battle, DETAILS))).toEqual(['de']);
    expect(spoken(await run(blue, 'battle resume'))).toEqual(['fr']);
    const ended = await forfeit(world, blue, battle);
    expect(spoken(ended)).toEqual(['fr']);
    const rematch = await tap(blue, ended, REMATCH);
    await world.settled();
    expect(spoken(await tap(red, rematch, ACCEPT))).toEqual(['de']);
  });

  test('keeps it when a deadline redraws it', async () => {
    const world = await frenchAndGerman({ settings: { turnSeconds: 1 }, tickMs: 100 });
    const battle = await tap(world.blue, await startBattle(world, world.red, world.blue), ATTACK);
    world.skip(2);
    await world.green.command('help');
    expect(spoken(await becomes(world, battle, (edited) => turnOn(edited) === 2))).toEqual(['fr']);
  });

  test('stays English if it is from before games had a language', async () => {
    const world = await frenchAndGerman();
    const challenge = await run(world.red, 'challenge', { opponent: world.blue });
    await world.settled();
    const { language: _, ...game } = await world.app.service.store.get(games, gameIdOf(challenge));
    await world.app.service.store.transact(async (transaction) => transaction.delete(games, game.id));
    await world.app.service.store.transact(async (transaction) => {
      transaction.set({ ...games, version: 2, schema: z.unknown() }, game.id, game);
    });
    expect(spoken(await tap(world.blue, challenge, ACCEPT))).toEqual(['en']);
  });

  test("is in its player's language if it is private, whatever the server's", async () => {
    const world = await frenchAndGerman();
    await world.red.command('settings language', { language: 'es' });
    const lesson = await run(world.blue, 'learn');
    await world.blue.command('language', { language: 'fr' });
    expect(await tap(world.blue, lesson, ATTACK)).toShow('KP');
  });
});

describe('the store', () => {
  const tablesRead = (get) => get.mock.calls.map(([{ name }]) => name);
  const breakReads = (world: World, read) => vi.spyOn(world.app.service.store, 'get').mockImplementation(read);

  test("is asked once for a player's language and a server's, and not for each click", async () => {
    const world = await frenchAndGerman();
    const battle = await run(world.red, 'practice');
    await world.restart();
    const get = vi.spyOn(world.app.service.store, 'get');
    await tap(world.red, battle, ATTACK, ATTACK, DETAILS);
    expect(tablesRead(get).filter((name) => name !== 'game')).toEqual(['language', 'server']);
  });

  test("while down, leaves the last known language, or else the client's", async () => {
    const world = await frenchAndGerman({ expectTrouble: true });
    await world.red.command('language', { language: 'es' });
    world.green.setLocale('de');
    const down = () => Promise.reject(new StoreUnavailableError('down'));
    breakReads(world, down);
    vi.spyOn(world.app.service.store, 'transact').mockImplementation(down);
    expect(await world.green.command('language')).toShow(scope('de'));
    expect(await world.red.command('language', { language: 'fr' })).toShow(inCatalogue('es', 'failure-store'));
    expect(await world.red.command('language')).toShow(scope('es'));
  });

  test('while it hangs, holds up no answer or suggestion that can do without it', async () => {
    const world = await startWorld();
    world.red.setLocale('de');
    let recover;
    const hang = new Promise((resolve) => (recover = resolve));
    // The bot cannot stop while a read is pending.
    onTestFinished(() => recover());
    breakReads(world, () => hang);
    const [help, typing] = await Promise.all([
      world.red.command('language'),
      world.red.autocomplete('dex', 'name', '7'),
    ]);
    expect(help).toShow(scope('de'));
    expect(typing.choices[0].name).toContain(SQUIRTLE.de);
  });
});

test('descriptions are registered in every language, once, and names are not translated', async () => {
  const world = await startWorld();
  const language = world.standIn.commands().find(({ name }) => name === 'language');
  const described = (code: Language) => inCatalogue(code, 'language-command');
  expect(language.description_localizations).toMatchObject({
    'es-ES': described('es'),
    'pt-BR': described('pt-BR'),
    fr: described('fr'),
    de: described('de'),
  });
  const [option] = language.options;
  expect(option.choices.at(-1).name_localizations.de).toBe(inCatalogue('de', 'language-option-auto'));
  const named = (parts) => parts.flatMap((part) => [part.name_localizations ?? [], named(part.options ?? [])].flat());
  expect(named(world.standIn.commands())).toEqual([]);
  await world.restart();
  expect(world.logs.filter(({ msg }) => msg === 'Registered the commands')).toHaveLength(1);
});
