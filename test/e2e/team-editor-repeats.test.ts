import { expect, test } from 'vitest';
import { menusOf } from '../../src/playground/stand-in/stand-in.js';
import { trainers } from '../../src/store/tables/trainer.js';
import { t } from '../support/phrases.js';
import { pickTeam } from '../support/play.js';
import { startWorld } from '../support/world.js';

const teamOn = ({ text }) => [...text.matchAll(/^\d+ · (.+ · Lv \d+)$/gm)].map(([, pokemon]) => pokemon);

test('with repeats of different levels, the editor offers only what it will do', async () => {
  const world = await startWorld();
  const { red } = world;
  await pickTeam(red, 'Pinsir', 'Onix', 'Pinsir', 'Abra');
  await world.app.service.store.transact(async (transaction) => {
    const trainer = await transaction.get(trainers, red.id);
    transaction.set(trainers, red.id, { ...trainer, pokemon: { 'Pinsir#1': [5, 4], 'Pinsir#2': [2, 1] } });
  });
  const editor = await red.command('pick-team');
  const team = teamOn(editor);
  expect(editor.text).toContain(t('editor-repeats'));

  for (const [menu, slots] of [
    ['remove', [1, 2, 3]],
    ['first', [1, 3]],
  ] as const) {
    const placeholder = t(`editor-menu-${menu}`);
    const { options } = menusOf(editor.message).find((each) => each.placeholder === placeholder);
    expect(options.map(({ value }) => Number(value))).toEqual(slots);
    for (const [index, slot] of slots.entries()) {
      const edited = await red.select((await red.command('pick-team')).message, options[index].label, placeholder);
      expect(teamOn(edited)).toEqual([...(menu === 'first' ? [team[slot]] : []), ...team.toSpliced(slot, 1)]);
    }
  }
});
