import { z } from 'zod';
import type { Deed, Outcome, PageEvent, Suggestion } from './protocol.js';
import { type Answer, type Channel, type Member, type StandIn, Unsendable } from './stand-in/stand-in.js';

// Fixed, so that what the bot has stored about them is still theirs after a restart.
const GUILD = { id: '1200000000000000001', name: 'Pallet Town' };
const ARENA = { id: '1200000000000000002', name: 'arena' };
const PEOPLE = [
  { id: '1300000000000000001', name: 'Ash', manageServer: true },
  { id: '1300000000000000002', name: 'Misty' },
];
const MESSAGES_PER_ROOM = 100;

const values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
const component = { messageId: z.string(), customId: z.string() };
const deed: z.ZodType<Deed> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('command'), name: z.string(), values }),
  z.object({ kind: z.literal('autocomplete'), name: z.string(), option: z.string(), typed: z.string(), values }),
  z.object({ kind: z.literal('click'), ...component }),
  z.object({ kind: z.literal('select'), ...component, picks: z.array(z.string()) }),
  z.object({ kind: z.literal('submit'), fields: z.record(z.string(), z.string()) }),
]);
export const actRequest = z.object({ personId: z.string(), roomId: z.string(), deed });

/** The playground's server on the stand-in, with a seat for each local member in each channel. */
export class LocalGuild {
  private readonly seats: Member[];
  private readonly openForms = new Map<string, Answer['modal']>();
  private revision = 0;

  constructor(
    private readonly standIn: StandIn,
    private readonly suggestions: Suggestion[],
  ) {
    standIn.onMessage(() => this.revision++);
    const guild = standIn.addGuild(GUILD);
    const channels: Channel[] = [guild.general, guild.addChannel(ARENA)];
    this.seats = PEOPLE.map((person) => guild.addMember(person)).flatMap((member) => [
      ...channels.map((channel) => member.in(channel)),
      member.inDm(),
    ]);
  }

  /** Sends everything there is to show, then each change, until the function it returns is called. */
  watch(send: (event: PageEvent) => void): () => void {
    send(this.everything());
    const stops = [
      this.standIn.onMessage((event) => send({ ...event, revision: this.revision })),
      this.standIn.onCommands(() => send(this.everything())),
    ];
    return () => stops.forEach((stop) => stop());
  }

  private everything(): PageEvent {
    const people = PEOPLE.map(({ id, name }) => {
      const rooms = this.seats
        .filter((seat) => seat.id === id)
        .map((seat) => ({
          id: seat.channel.id,
          name: seat.channel.name,
          isDm: !seat.channel.guild,
          commands: seat.commands(),
        }));
      return { id, name, rooms };
    });
    const bot = { id: this.standIn.bot.id, name: this.standIn.bot.username };
    const messages = [...new Set(this.seats.flatMap((seat) => seat.messages().slice(-MESSAGES_PER_ROOM)))];
    messages.sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
    const setting = { guild: GUILD, bot, people, suggestions: this.suggestions };
    return { kind: 'everything', setting, messages, revision: this.revision };
  }

  async act({ personId, roomId, deed }: z.infer<typeof actRequest>): Promise<Outcome> {
    const seat = this.seats.find(({ id, channel }) => id === personId && channel.id === roomId);
    if (!seat) return { problem: 'That member is not in that channel.' };
    try {
      const { type, choices, modal } = await this.perform(seat, deed);
      if (modal) this.openForms.set(seat.id, modal);
      if (type === 'none') return { problem: 'The application did not respond' };
      return { choices, modal, revision: this.revision };
    } catch (error) {
      if (error instanceof Unsendable) return { problem: error.message };
      throw error;
    }
  }

  private perform(seat: Member, deed: Deed): Promise<Answer> {
    if (deed.kind === 'command') return seat.command(deed.name, deed.values);
    if (deed.kind === 'autocomplete') return seat.autocomplete(deed.name, deed.option, deed.typed, deed.values);
    if (deed.kind === 'submit') return seat.submit({ modal: this.openForms.get(seat.id) }, deed.fields);
    const message = this.standIn.current({ id: deed.messageId });
    if (!message) throw new Unsendable('That message is gone.');
    if (deed.kind === 'select') return seat.select(message, deed.picks, deed.customId);
    return seat.click(message, { customId: deed.customId });
  }
}
