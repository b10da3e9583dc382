import {
  ACCEPT,
  army,
  ATTACK,
  AUTO,
  CALL_OFF,
  CANCEL,
  CLIMB,
  CONCEDE,
  DECLINE,
  ERASE,
  EVEN_MATCH,
  FORFEIT,
  JOIN,
  LEAVE,
  NEXT,
  offers,
  PLAY,
  REMATCH,
  REPLAY,
  RESTART_RUN,
  RETRY,
  ROLL,
  SPECIAL,
} from '../../scripts/buttons.js';
import { TOP_FLOOR } from '../../src/engine/tower.js';
import { collectionOf } from '../../src/model/collection/collection.js';
import { LONGEST_REASON } from '../../src/model/moderation.js';
import { expeditionWeeks } from '../../src/modes/expedition/store/tables.js';
import { LESSONS } from '../../src/modes/lesson/model/purpose.js';
import { towerRuns } from '../../src/modes/tower/store/tables.js';
import { buttonsOf, type Member, type Message } from '../../src/playground/stand-in/stand-in.js';
import { trainers } from '../../src/store/tables/trainer.js';
import { DAY, solveDaily } from '../game/helpers.js';
import { announcementOf, delivered } from '../modes/tournament/helpers.js';
import type { World } from '../support/world.js';
import type { Tourist } from './tourist.js';

/** Every stop is given two French members whose names are as long as Discord allows, and have no Latin letter. */
export interface Party {
  world: World;
  tourist: Tourist;
  one: Member;
  two: Member;
}

/** Whatever would end a game or start another. */
const PLAYS = /^(move|concede|rematch|retry|climb|roll|draft|lesson|puzzle)\b/;

const INSTEAD = /^\w+-instead:/;

async function playOut({ tourist }: Party, members: Member[], message: Message): Promise<Message> {
  await tourist.explore(members[0], message, PLAYS);
  for (const button of [SPECIAL, ATTACK, ATTACK, ATTACK, AUTO])
    for (const member of members) if (offers(message, button)) message = await tourist.press(member, message, button);
  while (offers(message, ATTACK)) message = await tourist.press(members[0], message, ATTACK);
  await tourist.explore(members[0], message, PLAYS);
  return message;
}

async function newcomer({ tourist, one }: Party) {
  for (const command of ['help', 'language', 'trainer', 'badges', 'ladder', 'team list', 'battle history'])
    await tourist.visit(one, command);
  for (const name of ['Charmander', 'Tauros']) await tourist.visit(one, 'dex', { name });
  await one.autocomplete('dex', 'name', 'char');
  await one.autocomplete('ladder', 'season', '');
  await one.autocomplete('pick-team', 'pokemon1', 'a', { ranked: true });
}

async function lessons(party: Party) {
  const { tourist, one } = party;
  const first = await playOut(party, [one], await tourist.run(one, 'learn'));
  await tourist.explore(one, first, /^move/);
  for (const lesson of LESSONS)
    await playOut(party, [one], (await one.click(first, { customId: `lesson:${lesson}` })).message);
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

async function challenges(party: Party) {
  const { tourist, one, two } = party;
  const challenge = (options = {}) => tourist.run(one, 'challenge', { opponent: two, ...options });
  await tourist.press(one, await tourist.run(two, 'challenge', { opponent: one }), DECLINE);
  await tourist.press(one, await challenge({ play: 'instant' }), CANCEL);
  await tourist.press(two, await challenge({ ranked: true }), ACCEPT, FORFEIT, CONCEDE);
  await playOut(party, [one, two], await tourist.press(two, await tourist.run(one, 'challenge'), EVEN_MATCH));
  for (const options of [{ mode: 'rotate' }, { criterion: 'defence' }, { ranked: true }]) {
    const ended = await playOut(party, [one, two], await tourist.press(two, await challenge(options), ACCEPT));
    if (options.ranked) await tourist.explore(one, ended, /^(move|answer:\w+:(accept|even))/);
  }
}

async function practice(party: Party) {
  const { tourist, one, two } = party;
  await tourist.visit(one, 'battle resume', {}, PLAYS);
  const ended = await playOut(party, [two], await tourist.run(two, 'practice', { difficulty: 'easy', rival: one }));
  await tourist.run(two, 'practice');
  await tourist.press(two, ended, REMATCH, INSTEAD);
  await tourist.press(two, await tourist.run(two, 'practice', { difficulty: 'easy', teams: 'dealt' }), INSTEAD);
  const replay = await tourist.press(two, ended, REPLAY);
  await tourist.press(two, replay, RETRY);
  await tourist.press(two, replay, NEXT, NEXT, RETRY, INSTEAD);
  await tourist.run(two, 'tower climb', { play: 'turns' });
  await tourist.visit(two, 'battle resume', {}, /^move/);
  for (const teams of [{}, { teams: 'dealt' }]) {
    const offer = await tourist.run(one, 'challenge', { opponent: party.world.standIn.bot, ...teams });
    let battle = await tourist.press(one, offer, /easy/);
    if (offers(battle, INSTEAD)) battle = await tourist.press(one, battle, INSTEAD);
    await tourist.press(one, battle, FORFEIT, CONCEDE);
  }
}

async function tower(party: Party) {
  const { tourist, one } = party;
  await tourist.run(one, 'tower start', { enemies: 2 });
  let battle = await playOut(party, [one], await tourist.run(one, 'tower climb', { play: 'turns' }));
  await tourist.run(one, 'tower progress');
  await tourist.visit(one, 'tower start', { enemies: 1 }, PLAYS);
  battle = await tourist.press(one, await tourist.run(one, 'tower progress'), CLIMB);
  while (offers(battle, CLIMB)) battle = await tourist.press(one, battle, CLIMB);
  await tourist.run(one, 'tower start');
  await tourist.press(one, await tourist.run(one, 'tower start'), RESTART_RUN);
  await tourist.visit(one, 'tower quit', {}, PLAYS);
}

/** The climb is skipped: the run is put on the top floor, against the weakest of enemies. */
async function summit({ world, tourist, one }: Party) {
  await tourist.run(one, 'tower start');
  await world.app.service.store.transact(async (transaction) => {
    const run = await transaction.get(towerRuns, one.id);
    for (const enemy of run.tower.enemies) {
      const [{ species }] = enemy.team;
      Object.assign(enemy, {
        lives: 1,
        team: [{ species: { ...species, hp: 1, attack: 1 }, level: 1, experience: 0 }],
      });
    }
    transaction.set(towerRuns, one.id, { ...run, floor: TOP_FLOOR });
  });
  let battle = await tourist.run(one, 'tower climb');
  while (offers(battle, CLIMB)) battle = await tourist.press(one, battle, CLIMB);
  await tourist.run(one, 'tower progress');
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

async function daily(party: Party) {
  const { world, tourist, one } = party;
  await tourist.explore(one, await playOut(party, [one], await tourist.run(one, 'daily')), /^move/);
  await tourist.explore(one, await solveDaily(world, one), /^move/);
  await tourist.visit(one, 'daily');
  const earlier = await playOut(party, [one], await tourist.run(one, 'daily', { date: '2026-03-01' }));
  await tourist.pressOld(one, await tourist.press(one, earlier, /^puzzle-of/), 'puzzle');
}

async function expedition(party: Party) {
  const { world, tourist, one, two } = party;
  const [FIGHT, BY_TURNS] = [/^expedition-fight:.*true$/, /^expedition-fight:.*false$/];
  const [CONTINUE, GIVE_UP] = [/^expedition:/, /^expedition-quit/];
  const stage = await tourist.choose(two, await tourist.run(two, 'expedition'));
  await playOut(party, [two], await tourist.press(two, stage, BY_TURNS));
  await tourist.explore(two, await tourist.run(two, 'expedition'), /^expedition-fight/);

  const { line } = await world.app.service.store.get(expeditionWeeks, '2026-W10');
  const nth = (message: Message, index: number) =>
    tourist.press(one, message, new RegExp(`^${buttonsOf(message)[index].custom_id}$`));
  async function fightFrom(screen: Message, order: number[]) {
    for (const place of order.slice(0, -1)) screen = await nth(screen, place);
    return tourist.press(one, screen, FIGHT, CONTINUE);
  }
  async function follow(lobby: Message, stages: number) {
    let screen = (await one.select(lobby, line.starters.map(String))).message;
    for (const { order, reward, replacing } of line.legs.slice(0, stages)) {
      screen = await fightFrom(screen, order);
      for (const index of [reward, replacing]) if (index !== undefined) screen = await nth(screen, index);
    }
    return screen;
  }
  const end = await follow(await tourist.run(one, 'expedition'), line.legs.length);
  await tourist.press(one, end, /^expedition-share/);
  const eighth = await follow(await tourist.press(one, end, /^expedition-again/), 7);
  // The eighth stage offers a full team nothing but recruits.
  await tourist.press(one, await fightFrom(eighth, line.legs[7].order), /^expedition-pass/, GIVE_UP, GIVE_UP);
}

async function tournaments(party: Party) {
  const { world, tourist, one, two } = party;
  const role = world.guild.addRole({ name: 'Кубок' });
  async function open(options: object) {
    await tourist.run(one, 'tournament create', { name: 'Ю'.repeat(50), ...options });
    const announcement = await announcementOf(world);
    for (const member of [one, two]) await tourist.press(member, announcement, JOIN);
    await tourist.run(one, 'tournament start');
    return announcementOf(world);
  }
  await tourist.run(one, 'tournament history');

  const final = await open({ format: 'knockout', 'prize-role': role, 'round-minutes': 60 });
  for (const member of [one, two]) await tourist.press(member, final, PLAY);
  await delivered(world);
  await playOut(party, [one, two], await tourist.press(one, final, PLAY));

  const swiss = await open({ format: 'swiss', teams: 'ranked', computers: 61, 'starts-in': 60, weekly: true });
  await tourist.visit(one, 'tournament status', {}, /^(check-in|withdraw)/);
  world.skip(15 * 60);
  await tourist.press(two, swiss, LEAVE, LEAVE);
  await tourist.run(one, 'tournament disqualify', { member: one });
  await tourist.run(one, 'tournament cancel');

  await open({ format: 'knockout', computers: 62, 'round-minutes': 2880 });
  await tourist.visit(one, 'tournament status', {}, /^(check-in|withdraw)/);
  await tourist.press(one, await tourist.run(one, 'tournament cancel'), CALL_OFF);
  await tourist.run(one, 'tournament history');
  await delivered(world);
}

async function records({ world, tourist, one, two }: Party) {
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
  await tourist.visit(one, 'expedition', {}, /^expedition-starters/);
  await tourist.press(two, await tourist.run(two, 'expedition'), /^expedition-leave/);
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
export const STOPS = [
  newcomer,
  lessons,
  teams,
  challenges,
  practice,
  tower,
  summit,
  risk,
  daily,
  expedition,
  tournaments,
  records,
  moderation,
  settings,
  privacy,
];
