import { Locale, MessageFlags } from 'discord.js';
import type { ActRequest } from './act-request.js';
import type { Deed, Outcome, PageEvent, Suggestion } from './protocol.js';
import { type Chat, SavedChat } from './saved-chat.js';
import type { MemberOptions, RoleOptions } from './stand-in/guild.js';
import { shownIn } from './stand-in/localizations.js';
import { type Answer, type Channel, type Member, type Message, type StandIn, Unsendable } from './stand-in/stand-in.js';

// Fixed, so that what the bot has stored about them is still theirs after a restart.
const GUILD = { id: '1200000000000000001', name: 'Pallet Town' };
const ARENA = { id: '1200000000000000002', name: 'arena' };
const CHAMPION = { id: '1200000000000000003', name: 'Champion' };
const STAFF = {
  id: '1200000000000000004',
  name: 'Gym Leader',
  permissions: ['ManageGuild', 'ManageEvents', 'ModerateMembers'],
} satisfies RoleOptions;
const ROLES = [CHAMPION, STAFF];
const PEOPLE = [
  { id: '1300000000000000001', name: 'Ash', roles: [STAFF] },
  { id: '1300000000000000002', name: 'Misty' },
] satisfies MemberOptions[];
const MESSAGES_PER_ROOM = 100;
const SAVED_PER_ROOM = 30;

/** The playground's server on the stand-in, with a seat for each local member in each channel. */
export class LocalGuild {
  private readonly seats: Member[];
  private readonly openForms = new Map<string, Answer['modal']>();
  private readonly watchers = new Set<() => void>();
  private readonly saved?: SavedChat;
  private revision = 0;

  constructor(
    private readonly standIn: StandIn,
    private readonly suggestions: Suggestion[],
    chatFile?: string,
  ) {
    const guild = standIn.addGuild(GUILD);
    for (const role of ROLES) guild.addRole(role);
    const channels: Channel[] = [guild.general, guild.addChannel(ARENA)];
    this.seats = PEOPLE.map((person) => guild.addMember(person)).flatMap((member) => [
      ...channels.map((channel) => member.in(channel)),
      member.inDm(),
    ]);
    this.saved = chatFile === undefined ? undefined : new SavedChat(chatFile, () => this.chat());
    this.reinstate(this.saved?.read());
    standIn.onMessage(() => {
      this.revision++;
      this.saved?.noteChange();
    });
  }

  close(): void {
    this.saved?.flush();
  }

  /** Sends everything there is to show, then each change, until the function it returns is called. */
  watch(send: (event: PageEvent) => void): () => void {
    const sendAll = (): void => send(this.everything());
    sendAll();
    this.watchers.add(sendAll);
    const stops = [
      this.standIn.onMessage((event) => send({ ...event, revision: this.revision })),
      this.standIn.onCommands(sendAll),
      () => this.watchers.delete(sendAll),
    ];
    return () => stops.forEach((stop) => stop());
  }

  private everything(): PageEvent {
    const people = PEOPLE.map(({ id, name }) => {
      const seats = this.seats.filter((seat) => seat.id === id);
      const rooms = seats.map((seat) => ({
        id: seat.channel.id,
        name: seat.channel.name,
        isDm: !seat.channel.guild,
        commands: seat.commands().map((command) => shownIn(seat.locale, command)),
      }));
      return { id, name, locale: seats[0]!.locale, rooms };
    });
    const bot = { id: this.standIn.bot.id, name: this.standIn.bot.username };
    const roles = ROLES.map(({ id, name }) => ({ id, name }));
    const setting = { guild: GUILD, bot, people, roles, locales: Object.values(Locale), suggestions: this.suggestions };
    return { kind: 'everything', setting, messages: this.latest(MESSAGES_PER_ROOM), revision: this.revision };
  }

  private latest(perRoom: number): Message[] {
    const messages = [...new Set(this.seats.flatMap((seat) => seat.messages().slice(-perRoom)))];
    return messages.sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  private chat(): Chat {
    const messages = this.latest(SAVED_PER_ROOM).filter(({ flags }) => !(flags & MessageFlags.Loading));
    const files = messages.flatMap(({ attachments }) =>
      attachments.map(({ id }) => [id, this.standIn.file(id)?.data.toString('base64') ?? ''] as const),
    );
    const locales = this.seats.map(({ id, locale }) => [id, locale] as const);
    return { messages, files: Object.fromEntries(files), locales: Object.fromEntries(locales) };
  }

  private reinstate(chat: Chat | undefined): void {
    if (!chat) return;
    for (const message of chat.messages)
      this.standIn.reinstate(message, (id) => Buffer.from(chat.files[id] ?? '', 'base64'));
    for (const seat of this.seats) seat.setLocale(chat.locales[seat.id] ?? seat.locale);
  }

  async act({ personId, roomId, deed }: ActRequest): Promise<Outcome> {
    const seat = this.seats.find(({ id, channel }) => id === personId && channel.id === roomId);
    if (!seat) return { problem: 'That member is not in that channel.' };
    if (deed.kind === 'language') {
      seat.setLocale(deed.locale);
      this.saved?.noteChange();
      for (const sendAll of this.watchers) sendAll();
      return {};
    }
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

  private perform(seat: Member, deed: Exclude<Deed, { kind: 'language' }>): Promise<Answer> {
    if (deed.kind === 'command') return seat.command(deed.name, deed.values);
    if (deed.kind === 'autocomplete') return seat.autocomplete(deed.name, deed.option, deed.typed, deed.values);
    if (deed.kind === 'submit') return seat.submit({ modal: this.openForms.get(seat.id) }, deed.fields);
    const message = this.standIn.current({ id: deed.messageId });
    if (!message) throw new Unsendable('That message is gone.');
    if (deed.kind === 'select') return seat.select(message, deed.picks, deed.customId);
    return seat.click(message, { customId: deed.customId });
  }
}
