import { sample, seededRandom } from '../../src/engine/random.js';
import type { PermissionName } from '../../src/playground/stand-in/permissions.js';
import type { Answer, Channel, Guild, Member, StandIn } from '../../src/playground/stand-in/stand-in.js';
import { offers } from '../buttons.js';
import type { Clock } from './clock.js';
import { Ledger } from './ledger.js';
import { Player } from './player.js';
import { Posts } from './posts.js';

/** With a server on each. */
export const SHARDS = 2;
/** How long a calm bot may take over anything, so that a slow machine is not taken for a fault. */
export const PATIENCE_MS = 30_000;

/** The players, their servers, and the count of all that happens to them. */
export class Crowd {
  readonly players: Player[];
  /** The servers that have the bot. */
  readonly guilds: Guild[];
  /** One of them, which holds tournaments and nothing else. */
  readonly club: Guild;
  /** Each player there, by id. */
  readonly clubSeats = new Map<string, Member>();
  readonly channels: Channel[];
  readonly counts: Record<string, number> = {};
  /** Everyone but those who are being erased in this round. */
  playing: Player[];
  ledger: Ledger;
  readonly posts = new Posts();
  /** The moves that solve each day's puzzle. */
  readonly puzzleLines = new Map<string, string>();

  constructor(
    readonly standIn: StandIn,
    readonly seed: string,
    size: number,
    readonly clock: Clock,
  ) {
    this.ledger = new Ledger(clock.now);
    const everyday = Array.from({ length: SHARDS }, (_, shard) => standIn.addGuild({ shard }));
    this.club = standIn.addGuild();
    const guilds = (this.guilds = [...everyday, this.club]);
    const lacksBot = standIn.addGuild({ install: 'none' });
    this.channels = guilds.map(({ general }) => general);
    // Everyone outranks a role that they can offer as a prize.
    const ranks = guilds.map((guild) => {
      guild.addRole({ name: 'Prize' });
      return guild.addRole({ name: 'Regular', permissions: ['ManageRoles'] });
    });
    this.playing = this.players = Array.from({ length: size }, (_, index) => {
      const permissions: PermissionName[] = index === 0 ? ['ManageGuild', 'ModerateMembers'] : ['ManageEvents'];
      const person = { name: `Player${index}`, id: String(10n ** 17n + BigInt(index)), permissions };
      const seats = guilds.map((guild, at) => guild.addMember({ ...person, roles: [ranks[at]!] }));
      this.clubSeats.set(person.id, seats.pop()!);
      const withoutBot = lacksBot.addMember(person);
      withoutBot.installApp();
      return new Player(this, seats, withoutBot, person.name, index === 0);
    });
    const [passersBy, ids] = [seededRandom(seed, 'passers-by'), this.players.map(({ id }) => id)];
    standIn.onMessage(({ kind, message }) => {
      if (kind === 'deleted') return;
      this.ledger.saw(message);
      if (message.attachments.length > 0) this.count('messages drawn with a picture or file');
      if (kind === 'created' && this.posts.note(message)) this.count('posts with no click behind them');
      const concerned = [message.interaction_metadata?.user.id, ...message.mentions.map(({ id }) => id)];
      // An open challenge or tournament names nobody, and a few players happen to see it.
      if (offers(message, /^(take|enter):/)) concerned.push(...sample(passersBy, ids, 2));
      const viewers = message.visibleTo === undefined ? concerned : [message.visibleTo];
      for (const player of this.players) if (viewers.includes(player.id)) player.notice(message);
    });
  }

  count(what: string, times = 1): void {
    this.counts[what] = (this.counts[what] ?? 0) + times;
  }

  async tally(sent: Promise<Answer>): Promise<Answer> {
    this.count('actions sent');
    const answer = await sent;
    if (answer.type !== 'none') this.count('actions acknowledged');
    return answer;
  }

  /** Closes the ledger, and opens a new one. */
  turnPage(): Ledger {
    const { ledger } = this;
    this.ledger = new Ledger(this.clock.now);
    return ledger;
  }
}
