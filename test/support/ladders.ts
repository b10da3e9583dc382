import { expect } from 'vitest';
import { AUTO } from '../../scripts/buttons.js';
import { ladderFaults } from '../../scripts/chaos/audit-ladders.js';
import { readState, State } from '../../scripts/chaos/state.js';
import type { Member } from '../../src/playground/stand-in/stand-in.js';
import { bothPress, pickRanked } from '../game/helpers.js';
import { battleOn } from './facts.js';
import { startBattle } from './play.js';
import type { World } from './world.js';

/** It costs 29 of the budget of 55, so it is no token team, and Mewtwo beats it. */
export const LOSING_TEAM = ['Koffing', 'Bellsprout', 'Mankey', 'Nidoran♀', 'Nidoran♂'];

/** Returns what happened to each rating, by name. */
export async function winRanked(world: World, winner: Member, loser: Member, losingTeam = LOSING_TEAM) {
  await pickRanked(winner, 'Mewtwo');
  await pickRanked(loser, ...losingTeam);
  const battle = await startBattle(world, winner, loser, { ranked: true });
  return (await battleOn(world, await bothPress(winner, loser, battle, AUTO))).ratings;
}

/** The chaos run's audit of the ladders. */
export async function expectSoundLadders(world: World) {
  await world.settled();
  const { rows } = await readState(`sqlite://${world.databaseFile}`);
  expect(await ladderFaults(new State(rows, world.app.service.clock()))).toEqual([]);
}
