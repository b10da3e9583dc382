import { LANGUAGE_CODES } from '../../src/i18n/languages.js';
import type { Messages } from '../../src/i18n/messages.js';
import { type MessageKey, translator } from '../../src/i18n/translator.js';
import { type Answer, buttonsOf, type Member, type Message, textOf } from '../../src/playground/stand-in/stand-in.js';
import { turnOn } from '../buttons.js';

/** A value that commands overwrite: a team, a turn time, a language or a block. */
export interface Overwrites {
  acknowledged?: string;
  /** Sent with no word of what came of it, so it may or may not have been stored. */
  inDoubt: Set<string>;
}

export interface Move {
  gameId: string;
  userId: string;
  turn: number;
  choice: string;
  isSkip: boolean;
}

/** What the bot told players between two looks at the database. It is drawn from their messages alone. */
export class Ledger {
  /** The latest version of each message to show each control, by that control's id. */
  readonly shown = new Map<string, Message>();
  /** Whoever any of those messages answered or pinged, since a resumed challenge names only one of its players. */
  readonly parties = new Map<string, Set<string>>();
  readonly moves: Move[] = [];
  readonly forfeits: { gameId: string; userId: string }[] = [];
  /** Challenges that somebody tried to decline or cancel. */
  readonly turnedDown = new Set<string>();
  /** Users who asked to be erased, and whether they were told that it was done. */
  readonly erasures = new Map<string, boolean>();
  readonly teams = new Map<string, Overwrites>();
  readonly turnTimes = new Map<string, Overwrites>();
  readonly languages = new Map<string, Overwrites>();
  /** By the two users' ids, with a colon between. */
  readonly blocks = new Map<string, Overwrites>();
  readonly shinies: { userId: string; species: string }[] = [];
  readonly savedTeams: { userId: string; name: string }[] = [];
  /** Users who tried to delete or replace a saved team. */
  readonly teamsAltered = new Set<string>();
  readonly entries: { tournamentId: string; userId: string }[] = [];
  /** Users who tried to leave a tournament, or whom somebody tried to disqualify or ban. */
  readonly leavers = new Set<string>();
  /** Challenges that were accepted in these two ways. */
  readonly evenMatches = new Set<string>();
  readonly openChallenges = new Set<string>();

  /** `now` is the bot's clock. */
  constructor(private readonly now = Date.now) {}

  saw(message: Message): void {
    const userIds = [message.interaction_metadata?.user, ...message.mentions].flatMap((user) => user?.id ?? []);
    for (const { custom_id } of buttonsOf(message)) {
      if (!custom_id) continue;
      this.shown.set(custom_id, message);
      this.parties.set(custom_id, new Set([...(this.parties.get(custom_id) ?? []), ...userIds]));
    }
  }

  /** Clicks a button on a message, as the member last saw it. */
  async click(member: Member, seen: Message, customId: string): Promise<Answer> {
    const [control, gameId = '', detail, choice] = customId.split(':');
    const userId = member.id;
    if (control === 'answer' && (detail === 'decline' || detail === 'cancel')) this.turnedDown.add(gameId);
    if (control === 'erase' && !this.erasures.has(userId)) this.erasures.set(userId, false);
    if (control === 'replace-team' || control === 'delete-team') this.teamsAltered.add(userId);
    if (control === 'withdraw') this.leavers.add(userId);
    const answer = await member.click(seen, customId);
    if (control === 'enter' && answer.type === 'update') this.entries.push({ tournamentId: gameId, userId });
    if (says(answer.text, 'privacy-erased')) this.erasures.set(userId, true);
    if (says(answer.text, 'forfeit-done')) this.forfeits.push({ gameId, userId });
    if (control === 'shiny-make' && answer.type === 'update') this.shinies.push({ userId, species: gameId });
    if (turnOn(answer.message) !== undefined && detail === 'even') this.evenMatches.add(gameId);
    if (turnOn(answer.message) !== undefined && control === 'take') this.openChallenges.add(gameId);
    // A late or second choice is answered with an update too, so only one that was awaited and in time must count.
    const isAwaited = seen.visibleTo !== undefined || isShownChoosing(seen, member);
    if (control === 'move' && answer.type === 'update' && isAwaited && this.now() < earliestDeadline(seen)) {
      this.moves.push({
        gameId,
        userId,
        turn: Number(detail),
        choice: choice === 'S' ? 'S' : 'A',
        isSkip: choice === 'skip',
      });
    }
    return answer;
  }

  pickTeam(member: Member, names: string[]): Promise<Answer> {
    const options = Object.fromEntries(names.map((name, slot) => [`pokemon${slot + 1}`, name]));
    const sent = member.command('pick-team', options);
    return overwrite(this.teams, member.id, names.join(), sent, (text) => says(text, 'team-saved'));
  }

  async saveTeam(member: Member, name: string, ranked: boolean): Promise<Answer> {
    const answer = await member.command('team save', { name, ranked });
    if (answer.text.includes('💾')) this.savedTeams.push({ userId: member.id, name });
    return answer;
  }

  setTurnTime(member: Member, seconds: number): Promise<Answer> {
    const sent = member.command('settings turn-time', { seconds });
    return overwrite(this.turnTimes, member.channel.guild!.id, String(seconds), sent, (text) =>
      says(text, 'settings-title'),
    );
  }

  chooseLanguage(member: Member, language: string): Promise<Answer> {
    const sent = member.command('language', { language });
    return overwrite(this.languages, member.id, language, sent, (text) => says(text, 'language-scope'));
  }

  setBlock(member: Member, other: Member, isBlocked: boolean): Promise<Answer> {
    const name = isBlocked ? 'block' : 'unblock';
    const sent = member.command(name, { member: other });
    const isConfirmed = (text: string): boolean => says(text, `${name}-done`, { who: `**${other.user.global_name}**` });
    return overwrite(this.blocks, `${member.id}:${other.id}`, String(isBlocked), sent, isConfirmed);
  }
}

/** In any language, since players and servers keep changing theirs. */
export function says<K extends MessageKey>(text: string, key: K, ...values: Messages[K]): boolean {
  return LANGUAGE_CODES.some((language) => text.includes(translator(language)(key, ...values)));
}

export function isShownChoosing(message: Message, { user }: Member): boolean {
  return says(textOf(message), 'battle-status', { player: `**${user.global_name}**`, status: 'choosing' });
}

/** Messages round a deadline up to a whole second. */
export function earliestDeadline(message: Message): number {
  const seconds = /<t:(\d+):R>/.exec(textOf(message))?.[1];
  return seconds === undefined ? Infinity : (Number(seconds) - 1) * 1000;
}

async function overwrite(
  all: Map<string, Overwrites>,
  id: string,
  value: string,
  sent: Promise<Answer>,
  isConfirmed: (text: string) => boolean,
): Promise<Answer> {
  const writes = all.get(id) ?? { inDoubt: new Set<string>() };
  all.set(id, writes);
  // Of writes that overlap, any may be the last to land.
  const isAlone = writes.inDoubt.size === 0;
  writes.inDoubt.add(value);
  const answer = await sent;
  if (isConfirmed(answer.text)) {
    writes.acknowledged = value;
    if (isAlone && writes.inDoubt.size === 1) writes.inDoubt.clear();
  }
  return answer;
}
