import { ACCEPT, army, ERASE, ROLL } from '../../scripts/buttons.js';
import { collectionOf } from '../../src/model/collection/collection.js';
import { LONGEST_REASON } from '../../src/model/moderation.js';
import { trainers } from '../../src/store/tables/trainer.js';
import { DAY } from '../game/helpers.js';
import { MODE_STOPS } from './modes.js';
import { type Party, PLAYS } from './party.js';

async function newcomer({ tourist, one }: Party) {
  for (const command of ['help', 'language', 'trainer', 'badges', 'ladder', 'team list', 'battle history'])
    await tourist.visit(one, command);
  for (const name of ['Charmander', 'Tauros']) await tourist.visit(one, 'dex', { name });
  await one.autocomplete('dex', 'name', 'char');
  await one.autocomplete('ladder', 'season', '');
  await one.autocomplete('pick-team', 'pokemon1', 'a', { ranked: true });
}

async function teams({ tourist, one, two }: Party) {
  await tourist.visit(one, 'pick-team');
  await tourist.visit(one, 'pick-team', { method: 'random', ranked: true });
  for (const member of [one, two]) await tourist.run(member, 'pick-team', { method: 'random' });
  await tourist.run(one, 'team save', { name: 'Команда' });
  await tourist.run(one, 'pick-team', { method: 'random' });
  await tourist.visit(one, 'team save', { name: 'Команда' });
  await one.autocomplete('team load', 'name', '');
  await tourist.run(one, 'team list');
  for (const command of ['team load', 'team delete']) await tourist.visit(one, command, { name: 'Команда' });
}

async function modes(party: Party) {
  for (const { tour } of MODE_STOPS) await tour(party);
}

async function risk({ tourist, one, two }: Party) {
  let match = await tourist.run(one, 'risk', { draft: true, play: 'turns' });
  await tourist.explore(one, match, PLAYS);
  match = await tourist.press(one, match, army(1), ROLL, ROLL);
  await tourist.explore(one, match, PLAYS);
  await tourist.visit(one, 'risk', { budget: 300 }, PLAYS);
  match = await tourist.press(two, await tourist.run(one, 'risk', { opponent: two }), ACCEPT);
  await tourist.explore(two, match, /^(draft|rematch)/);
}

async function records(party: Party) {
  const { world, tourist, one } = party;
  await world.app.service.store.transact(async (transaction) => {
    const trainer = await transaction.get(trainers, one.id);
    collectionOf(trainer).unspent = 9;
    transaction.set(trainers, one.id, trainer);
  });
  await tourist.visit(one, 'badges');
  await tourist.visit(one, 'battle history', {}, PLAYS);
  const [{ choices }] = one.commands().find(({ name }) => name === 'ladder').options;
  for (const { value } of choices) await tourist.visit(one, 'ladder', { game: value });
  world.skip(7 * DAY);
  for (const { nextWeek } of MODE_STOPS) await nextWeek?.(party);
  world.skip(24 * DAY);
  await tourist.visit(one, 'ladder', { season: '2026-03' });
  await tourist.visit(one, 'trainer');
}

async function moderation({ world, tourist, one, two }: Party) {
  const reason = 'Ю'.repeat(LONGEST_REASON);
  await tourist.run(one, 'mod remove', { member: two });
  for (const length of ['hour', 'day', 'week', 'month', 'forever']) {
    await tourist.run(one, 'mod ban', { member: two, reason, length });
    await tourist.run(one, 'mod unban', { member: two, reason });
  }
  await tourist.visit(one, 'mod reset-ladder', { game: 'pokemon' });
  await tourist.visit(one, 'mod log');
  for (const command of ['block', 'unblock']) await tourist.visit(one, command, { member: two });
  for (let pests = 0; pests < 11; pests++)
    await tourist.run(one, 'block', { member: world.guild.addMember({ name: 'Юрий' }) });
  await tourist.visit(one, 'unblock');
}

async function settings({ tourist, one }: Party) {
  await tourist.visit(one, 'settings channels');
  await tourist.run(one, 'settings turn-time', { seconds: 840 });
  await tourist.run(one, 'settings language', { language: 'fr' });
  await tourist.run(one, 'settings account-age', { days: 30 });
  await tourist.run(one, 'settings show');
  await tourist.run(one, 'language', { language: 'fr' });
}

async function privacy({ tourist, one, two }: Party) {
  await tourist.run(one, 'privacy export');
  await tourist.press(one, await tourist.run(one, 'privacy delete'), ERASE);
  await tourist.run(two, 'battle history');
}

/** In order: a later stop shows what the earlier ones left behind. */
export const STOPS = [newcomer, teams, modes, risk, records, moderation, settings, privacy];
