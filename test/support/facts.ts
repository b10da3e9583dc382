import { hasEnded, SEND_AS_DUEL } from '../../scripts/buttons.js';
import { formName } from '../../src/engine/pokemon.js';
import { SIDES } from '../../src/engine/sides.js';
import { replayBattle } from '../../src/engine/turn.js';
import { buttonsOf, type Member, type Message } from '../../src/playground/stand-in/stand-in.js';
import { games } from '../../src/store/tables/game.js';
import { trainers } from '../../src/store/tables/trainer.js';
import type { World } from './world.js';

// What a test may ask of a message without pinning its wording.

/** Waits for an edit that no click on this message is behind. */
export function becomes(world: World, { id }: Message, isSo: (message: Message) => boolean): Promise<Message> {
  return world.standIn.waitForMessage((message) => message.id === id && isSo(message));
}

export const ends = (world: World, message: Message) => becomes(world, message, hasEnded);
export const closes = (world: World, challenge: Message) =>
  becomes(world, challenge, (message) => buttonsOf(message).every(({ custom_id }) => SEND_AS_DUEL.test(custom_id)));

/** The stored game that a message's buttons belong to. */
export function gameBehind(world: World, message: Message) {
  const button = buttonsOf(message).find(({ custom_id }) => /^(move|log|answer|draft|roll):/.test(custom_id));
  return world.app.service.store.get(games, button.custom_id.split(':')[1]);
}

/** How the battle on a message stands. Players go by name, the computer by its character, and a draw's winner is null. */
export async function battleOn(world: World, message: Message) {
  const game = await gameBehind(world, message);
  const names = game.seats.map(({ name, character }) => name ?? character);
  const { turns, sides } = replayBattle(game.setup, game.choices);
  const players = (isSo) => SIDES.filter((side) => !game.seats[side].ai && isSo(side)).map((side) => names[side]);
  const { winner, forfeit, ratings } = game.result ?? {};
  return {
    ...game.purpose,
    names,
    turns,
    /** Of the Pokémon in front on each side. */
    hp: sides.map(({ line }) => line[0]?.hp ?? 0),
    /** Each side's Pokémon that are still standing, front first. */
    lines: sides.map(({ line }) => line.map(formName)),
    pokedex: sides.map(({ percent }) => percent),
    choosing: players((side) => !game.result && !game.pending[side] && !game.auto[side]),
    onAuto: players((side) => game.auto[side]),
    winner: winner === null ? null : names[winner],
    forfeit,
    ratings: ratings && Object.fromEntries(SIDES.map((side) => [names[side], ratings[side]])),
  };
}

/** Wins, losses and draws against members. */
export async function recordOf(world: World, { id }: Member) {
  const { wins, losses, draws } = (await world.app.service.store.get(trainers, id)).record;
  return [wins, losses, draws];
}
