import { isDeepStrictEqual } from 'node:util';
import { queueId } from '../../../src/game/outbox/queues.js';
import { TOURNAMENT_POSTS } from '../../../src/modes/tournament/game/record.js';
import { tournamentsIn } from '../../../src/modes/tournament/model/server-tournaments.js';
import { championMember } from '../../../src/modes/tournament/model/tournament.js';
import { tournamentRecords } from '../../../src/modes/tournament/store/tables.js';
import type { Channel, Role } from '../../../src/playground/stand-in/stand-in.js';
import { outboxQueues } from '../../../src/store/tables/outbox.js';
import type { Crowd } from '../crowd.js';
import type { State } from '../state.js';

export function prizeIn({ guild }: Channel): Role {
  return [...guild!.roles.values()].find(({ name }) => name === 'Prize')!;
}

/** Follows each server's prize role as Discord has it. */
export class Prizes {
  readonly #lastHolders = new Map<string, string>();

  constructor(private readonly crowd: Crowd) {}

  async audit(read: () => Promise<State>): Promise<string[]> {
    const { crowd } = this;
    const look = (): string[][] => crowd.guilds.map((guild) => guild.holdersOf(prizeIn(guild.general)));
    const [earlier, state, later] = [look(), await read(), look()];
    return crowd.guilds.flatMap(({ id }, at) => {
      const holders = later[at]!;
      // The database is read while the bot runs, so the role may be on the move.
      if (!isDeepStrictEqual(earlier[at], holders) || isPrizeOnItsWay(state, id)) return [];
      const [was, now] = [this.#lastHolders.get(id), holders[0]];
      crowd.count('prize roles passed from one champion to another', Number(!!was && !!now && was !== now));
      if (now) this.#lastHolders.set(id, now);
      else this.#lastHolders.delete(id);
      return [...prizeFaults(state, id, holders)];
    });
  }
}

function isPrizeOnItsWay(state: State, serverId: string): boolean {
  const { items = [] } = state.all(outboxQueues).get(queueId(TOURNAMENT_POSTS, serverId)) ?? {};
  return items.some(({ subject }) => subject.kind === 'prize' || subject.kind === 'take-back-prize');
}

/** The role is with the latest champion to have won it, and with nobody whom the bot does not know to have it. */
export function* prizeFaults(state: State, serverId: string, holders: string[]): Iterable<string> {
  const record = state.all(tournamentRecords).get(serverId);
  const stored = record?.holders.map(({ userId }) => userId) ?? [];
  if (!isDeepStrictEqual(holders, stored))
    yield `Out of step: the prize role of ${serverId} is with [${holders.join()}], and stored as with [${stored.join()}]`;
  const won = record && tournamentsIn(record).find(({ plan, outcome }) => plan.prize && outcome.kind === 'champion');
  // One who has erased themselves has given it up, and an organiser who has can no longer give it.
  const champion = won?.plan.prize?.organiserId && championMember(won);
  if (champion && !holders.includes(champion.id))
    yield `Lost: the prize of tournament ${won.id}, won by ${champion.id}`;
}
