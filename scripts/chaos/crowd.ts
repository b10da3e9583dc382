import type { Answer, Channel, StandIn } from '../../src/playground/stand-in/stand-in.js';
import { Ledger } from './ledger.js';
import { Player } from './player.js';

const SERVERS = 2;

/** The players, their servers, and the count of all that happens to them. */
export class Crowd {
  readonly players: Player[];
  readonly channels: Channel[];
  readonly counts: Record<string, number> = {};
  /** Everyone but those who are being erased in this round. */
  playing: Player[];
  ledger = new Ledger();

  constructor(
    readonly standIn: StandIn,
    readonly seed: string,
    size: number,
    /** The moves that solve today's puzzle. */
    readonly puzzleLine: string,
  ) {
    const guilds = Array.from({ length: SERVERS }, () => standIn.addGuild());
    this.channels = guilds.map(({ general }) => general);
    this.playing = this.players = Array.from({ length: size }, (_, index) => {
      const person = { name: `Player${index}`, id: String(10n ** 17n + BigInt(index)), manageServer: index === 0 };
      const seats = guilds.map((guild) => guild.addMember(person));
      return new Player(this, seats, person.name, person.manageServer);
    });
    standIn.onMessage(({ kind, message }) => {
      if (kind === 'deleted') return;
      this.ledger.saw(message);
      const concerned = [message.interaction_metadata?.user.id, message.mentions[0]?.id];
      for (const player of this.players) if (concerned.includes(player.id)) player.notice(message);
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
    this.ledger = new Ledger();
    return ledger;
  }
}
