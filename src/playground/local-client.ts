import { Locale, MessageFlags } from 'discord.js';
import type { ActRequest } from './act-request.js';
import { HOME, Places, ROLES } from './places.js';
import type { Deed, Outcome, PageEvent, Room, SettingChange, Span, Suggestion } from './protocol.js';
import { type Chat, SavedChat } from './saved-chat.js';
import { timeOf } from './stand-in/ids.js';
import { shownIn } from './stand-in/localizations.js';
import { type Answer, type Member, type Message, type StandIn, Unsendable } from './stand-in/stand-in.js';
import { wordsIn } from './words.js';

const MESSAGES_PER_ROOM = 100;
const SAVED_PER_ROOM = 30;
const HOUR_MS = 3_600_000;
const SPAN_MS: Record<Span, number> = { hour: HOUR_MS, day: 24 * HOUR_MS, week: 7 * 24 * HOUR_MS };

export interface ClientOptions {
  standIn: StandIn;
  /** What the first screen offers to try. */
  suggestions: Suggestion[];
  /** Where the chat is kept between runs. */
  chatFile?: string;
  /** Moves the stand-in's clock on, and resolves once the bot has done what fell due. */
  passTime(ms: number): Promise<void>;
}

/** The page's side of Discord: tells it what there is to show, and carries out what its members do. */
export class LocalClient {
  private readonly standIn: StandIn;
  private readonly places: Places;
  private readonly openForms = new Map<string, Answer['modal']>();
  private readonly watchers = new Set<() => void>();
  private readonly saved?: SavedChat;
  private revision = 0;
  private isPassingTime = false;

  constructor(private readonly options: ClientOptions) {
    const { standIn, chatFile } = options;
    this.standIn = standIn;
    this.saved = chatFile === undefined ? undefined : new SavedChat(chatFile, () => this.chat());
    const chat = this.saved?.read();
    this.places = new Places(standIn, chat?.residents);
    if (chat) this.reinstate(chat);
    standIn.onMessage(() => {
      this.revision++;
      this.saved?.noteChange();
    });
    standIn.onRequest(({ route }) => route.endsWith('/roles/{role_id}') && this.noteSettingChange());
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

  private noteSettingChange(): void {
    this.revision++;
    this.saved?.noteChange();
    this.saved?.flush();
    for (const sendAll of this.watchers) sendAll();
  }

  private everything(): PageEvent {
    const people = this.places.residents().map((resident) => {
      const seats = this.places.seats.filter((seat) => seat.id === resident.id);
      const { locale } = seats[0]!;
      const rooms = seats.map((seat) => this.roomOf(seat));
      return { ...resident, createdAt: timeOf(resident.id), locale, words: wordsIn(locale), rooms };
    });
    const setting = {
      guild: HOME,
      bot: { id: this.standIn.bot.id, name: this.standIn.bot.username },
      people,
      roles: ROLES,
      locales: Object.values(Locale),
      suggestions: this.options.suggestions,
      skippedMs: this.standIn.skippedMs,
    };
    return { kind: 'everything', setting, messages: this.latest(MESSAGES_PER_ROOM), revision: this.revision };
  }

  private roomOf(seat: Member): Room {
    const { id, name, kind, guild } = seat.channel;
    return {
      id,
      name,
      kind,
      guildId: guild?.id,
      about: this.places.about.get(id),
      commands: seat.commands().map((command) => shownIn(seat.locale, command)),
      userCommands: seat
        .userCommands()
        .map((each) => ({ name: each.name, label: each.name_localizations?.[seat.locale] ?? each.name })),
    };
  }

  private latest(perRoom: number): Message[] {
    const messages = [...new Set(this.places.seats.flatMap((seat) => seat.messages().slice(-perRoom)))];
    return messages.sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  private chat(): Chat {
    const messages = this.latest(SAVED_PER_ROOM).filter(({ flags }) => !(flags & MessageFlags.Loading));
    const files = messages.flatMap(({ attachments }) =>
      attachments.map(({ id }) => [id, this.standIn.file(id)?.data.toString('base64') ?? ''] as const),
    );
    const locales = this.places.seats.map(({ id, locale }) => [id, locale] as const);
    return {
      residents: this.places.residents(),
      skippedMs: this.standIn.skippedMs,
      messages,
      files: Object.fromEntries(files),
      locales: Object.fromEntries(locales),
    };
  }

  private reinstate(chat: Chat): void {
    this.standIn.skip(chat.skippedMs);
    for (const message of chat.messages)
      this.standIn.reinstate(message, (id) => Buffer.from(chat.files[id] ?? '', 'base64'));
    for (const seat of this.places.seats) seat.setLocale(chat.locales[seat.id] ?? seat.locale);
  }

  async act({ personId, roomId, deed }: ActRequest): Promise<Outcome> {
    const seat = this.places.seats.find(({ id, channel }) => id === personId && channel.id === roomId);
    if (!seat) return { problem: 'That member is not in that channel.' };
    try {
      if (deed.kind === 'language' || deed.kind === 'add-member' || deed.kind === 'pass-time') {
        await this.change(seat, deed);
        this.noteSettingChange();
        return { revision: this.revision };
      }
      const { type, choices, modal } = await this.perform(seat, deed);
      if (modal) this.openForms.set(seat.id, modal);
      if (type === 'none') return { problem: wordsIn(seat.locale).noAnswer };
      return { choices, modal, revision: this.revision };
    } catch (error) {
      if (error instanceof Unsendable) return { problem: error.message };
      throw error;
    }
  }

  private async change(seat: Member, deed: SettingChange): Promise<void> {
    if (deed.kind === 'language') return seat.setLocale(deed.locale);
    if (deed.kind === 'add-member') return this.places.add(deed);
    if (this.isPassingTime) throw new Unsendable('The clock is already moving. Try again in a moment.');
    this.isPassingTime = true;
    await this.options.passTime(SPAN_MS[deed.span]).finally(() => (this.isPassingTime = false));
  }

  private perform(seat: Member, deed: Exclude<Deed, SettingChange>): Promise<Answer> {
    if (deed.kind === 'user-command') return seat.userCommand(deed.name, { id: deed.targetId });
    if (deed.kind === 'command') return seat.command(deed.name, deed.values);
    if (deed.kind === 'autocomplete') return seat.autocomplete(deed.name, deed.option, deed.typed, deed.values);
    if (deed.kind === 'submit') return seat.submit({ modal: this.openForms.get(seat.id) }, deed.fields);
    const message = this.standIn.current({ id: deed.messageId });
    if (!message) throw new Unsendable('That message is gone.');
    if (deed.kind === 'select') return seat.select(message, deed.picks, deed.customId);
    return seat.click(message, { customId: deed.customId });
  }
}
