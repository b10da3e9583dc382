import { translator } from '../../src/i18n/translator.js';
import { type Answer, buttonsOf, type Member, type Message, textOf } from '../../src/playground/stand-in/stand-in.js';

const t = translator('en');

/** A value that commands overwrite: a trainer's team, or a server's turn time. */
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
}

/** What the bot told players between two looks at the database. It is drawn from their messages alone. */
export class Ledger {
  /** The latest version of each message to show each control, by that control's id. */
  readonly shown = new Map<string, Message>();
  readonly moves: Move[] = [];
  readonly forfeits: { gameId: string; userId: string }[] = [];
  /** Challenges that somebody tried to decline or cancel. */
  readonly turnedDown = new Set<string>();
  /** Users who asked to be erased, and whether they were told that it was done. */
  readonly erasures = new Map<string, boolean>();
  readonly teams = new Map<string, Overwrites>();
  readonly turnTimes = new Map<string, Overwrites>();

  saw(message: Message): void {
    for (const { custom_id } of buttonsOf(message)) if (custom_id) this.shown.set(custom_id, message);
  }

  /** Clicks a button on a message, as the member last saw it. */
  async click(member: Member, seen: Message, customId: string): Promise<Answer> {
    const [control, gameId = '', detail, choice] = customId.split(':');
    const userId = member.id;
    if (control === 'answer' && (detail === 'decline' || detail === 'cancel')) this.turnedDown.add(gameId);
    if (control === 'erase' && !this.erasures.has(userId)) this.erasures.set(userId, false);
    const answer = await member.click(seen, customId);
    if (answer.text.includes(t('privacy-erased'))) this.erasures.set(userId, true);
    if (answer.text.includes(t('forfeit-done'))) this.forfeits.push({ gameId, userId });
    // A late or second choice is answered with an update too, so only one that was awaited and in time must count.
    const isAwaited = seen.visibleTo !== undefined || isShownChoosing(seen, member);
    if (control === 'move' && answer.type === 'update' && isAwaited && Date.now() < earliestDeadline(seen)) {
      this.moves.push({ gameId, userId, turn: Number(detail), choice: choice === 'S' ? 'S' : 'A' });
    }
    return answer;
  }

  pickTeam(member: Member, names: string[]): Promise<Answer> {
    const options = Object.fromEntries(names.map((name, slot) => [`pokemon${slot + 1}`, name]));
    return overwrite(this.teams, member.id, names.join(), member.command('pick-team', options), t('team-saved'));
  }

  setTurnTime(member: Member, seconds: number): Promise<Answer> {
    const sent = member.command('settings turn-time', { seconds });
    return overwrite(this.turnTimes, member.channel.guild!.id, String(seconds), sent, t('settings-title'));
  }
}

export function isShownChoosing(message: Message, { user }: Member): boolean {
  return textOf(message).includes(t('battle-status', { player: `**${user.global_name}**`, status: 'choosing' }));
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
  confirmation: string,
): Promise<Answer> {
  const writes = all.get(id) ?? { inDoubt: new Set<string>() };
  all.set(id, writes);
  // Of writes that overlap, any may be the last to land.
  const isAlone = writes.inDoubt.size === 0;
  writes.inDoubt.add(value);
  const answer = await sent;
  if (answer.text.includes(confirmation)) {
    writes.acknowledged = value;
    if (isAlone && writes.inDoubt.size === 1) writes.inDoubt.clear();
  }
  return answer;
}
