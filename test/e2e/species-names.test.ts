import { expect, test } from 'vitest';
import { loadCatalogue } from '../../src/i18n/catalogue.js';
import { createTranslator } from '../../src/i18n/translator.js';
import { loadPack } from '../../src/pack/load.js';
import { matchSpecies } from '../../src/pack/names.js';
import { dexView, speciesChoice } from '../../src/views/dex.js';
import { t } from '../support/phrases.js';
import { pickTeam } from '../support/play.js';
import { startWorld } from '../support/world.js';

test('every option that takes a Pokémon takes any language, a number or a label', async () => {
  const { red } = await startWorld();
  const [{ name: label }] = (await red.autocomplete('dex', 'name', 'glura')).choices;
  expect(label).toBe('Charmander → Charizard · Fire');
  for (const name of ['Glurak', '6', label])
    expect((await red.command('dex', { name })).text).toContain('📖 Charmander');
  expect((await pickTeam(red, '#025', 'Carapuce', 'ケーシィ', label)).text).toMatch(
    /Pikachu.*Squirtle.*Abra.*Charmander/s,
  );

  const suggest = async (others) =>
    (await red.autocomplete('pick-team', 'pokemon2', 'onix', { ranked: true, ...others })).choices;
  const [{ name: priced }] = (await red.autocomplete('pick-team', 'pokemon1', 'lapras', { ranked: true })).choices;
  expect(await suggest({ pokemon1: priced })).toEqual(await suggest({ pokemon1: 'Lapras' }));
  expect(await suggest({ pokemon1: priced })).not.toEqual(await suggest({}));
});

test("a reader sees their own language's names, and /dex adds the English", () => {
  const pack = loadPack();
  const german = createTranslator('de', loadCatalogue('en'));
  const charmander = pack.species.find(({ name }) => name === 'Charmander');
  const { title, description } = dexView(german, pack, charmander).card;
  expect(title).toContain('Glumanda');
  expect(description).toMatch(/Glumanda → Glutexo → Glurak\n.*Charmander → Charmeleon → Charizard/);
  expect(dexView(t, pack, charmander).card.description).not.toContain(t('dex-english', { forms: '' }));

  for (const species of pack.species) {
    const { name, value } = speciesChoice(german, species, species.line.at(-1), 5);
    expect([matchSpecies(pack, name, 'de'), value]).toEqual([{ found: species }, species.name]);
  }
});
