import { pick, type Random, seededRandom } from '../../src/engine/random.js';
import { dayOf } from '../../src/model/days.js';
import { createdAt } from '../../src/model/game-id.js';
import { type Answer, buttonsOf, type Member, type Message } from '../../src/playground/stand-in/stand-in.js';
import { EVEN_MATCH, turnOn } from '../buttons.js';
import { administer, typeCommand } from './commands.js';
import type { Crowd } from './crowd.js';
import type { Typist } from './mode.js';

const MESSAGES_IN_SIGHT = 8;
const MOST_TURNS_IN_A_ROW = 10;
const PRESSING = /^(move|draft|roll|answer|concede):/;

export function buttonIds(message: Message): string[] {
  return buttonsOf(message).flatMap(({ custom_id, disabled }) => (disabled ? [] : (custom_id ?? [])));
}

/** One seeded person, who knows only what their messages show. */
export class Player {
  readonly id: string;
  readonly random: Random;
  /** Each as it first appeared, oldest first. */
  #inSight: Message[] = [];

  constructor(
    private readonly crowd: Crowd,
    /** The same person in each server. */
    readonly seats: Member[],
    private readonly withoutBot: Member,
    readonly name: string,
    private readonly isAdmin: boolean,
  ) {
    this.id = seats[0]!.id;
    this.random = seededRandom(crowd.seed, name);
  }

  notice(message: Message): void {
    if (buttonIds(message).length === 0 || this.#inSight.some(({ id }) => id === message.id)) return;
    this.#inSight = [...this.#inSight, message].slice(-MESSAGES_IN_SIGHT);
  }

  /** The messages that are waiting for this player, as they now stand. */
  pressing(): Message[] {
    return this.#current().filter((message) => {
      const [first = ''] = buttonIds(message);
      if (first.startsWith('take')) return message.interaction_metadata?.user.id !== this.id;
      return PRESSING.test(first) && (!first.startsWith('answer') || message.mentions[0]?.id === this.id);
    });
  }

  async act(): Promise<unknown> {
    const { random, crowd } = this;
    const [pressing, current] = [this.pressing(), this.#current()];
    if (this.isAdmin && this.#chance(40)) return crowd.tally(administer(this.#typist()));
    if (pressing.length > 0 && this.#chance(65))
      return this.#click(this.#chance(60) ? pressing.at(-1)! : pick(random, pressing));
    if (current.length > 0 && this.#chance(25)) return this.#click(pick(random, current));
    if (this.#inSight.length > 0 && this.#chance(10)) {
      crowd.count('clicks on old or deleted messages');
      return this.#click(pick(random, this.#inSight));
    }
    return crowd.tally(typeCommand(this.#typist()));
  }

  async erase(): Promise<void> {
    const { ledger } = this.crowd;
    const { message } = await this.crowd.tally(this.seats[0]!.command('privacy delete'));
    if (!message || !buttonIds(message).includes('erase') || ledger !== this.crowd.ledger) return;
    await this.crowd.tally(ledger.click(this.seats[0]!, message, 'erase'));
  }

  press(message: Message, customId = this.choose(message)): Promise<Answer> {
    return this.crowd.tally(this.crowd.ledger.click(this.seats[0]!, message, customId));
  }

  /** A player never wavers within a turn, so that the ledger knows what the turn must hold. */
  choose(message: Message): string {
    const ids = buttonIds(message).filter((id) => id !== 'erase');
    const [control, gameId, turn] = ids[0]!.split(':');
    const evenMatch = ids.find((id) => EVEN_MATCH.test(id));
    if (evenMatch && this.#chance(40)) return evenMatch;
    if (['answer', 'take', 'concede'].includes(control!)) return this.#chance(80) ? ids[0]! : pick(this.random, ids);
    if (control !== 'move') return pick(this.random, ids);
    const mind = seededRandom(this.crowd.seed, `${this.name}/${gameId}/${turn}`);
    const isPuzzle = message.visibleTo !== undefined;
    const line = this.crowd.puzzleLines.get(dayOf(createdAt(gameId!)));
    const move = isPuzzle ? line?.[Number(turn) - 1] : pick(mind, ['A', 'S', 'skip', 'auto']);
    // A retry that follows a winning line has no Skip.
    return ids.find((id) => id === `move:${gameId}:${turn}:${move}`) ?? `move:${gameId}:${turn}:A`;
  }

  #click(message: Message): Promise<unknown> {
    const { crowd } = this;
    const forfeit = buttonIds(message).find((id) => id.startsWith('forfeit'));
    const customId = forfeit && this.#chance(10) ? forfeit : this.choose(message);
    const clicks = [this.press(message, customId)];
    if (this.#chance(15)) {
      crowd.count('doubled clicks');
      clicks.push(this.press(message, customId));
    }
    const opponent = crowd.playing.find((other) => other !== this && other.pressing().includes(message));
    if (opponent && this.#chance(50)) {
      crowd.count('simultaneous clicks');
      clicks.push(opponent.press(message));
    }
    return Promise.all(clicks);
  }

  #typist(): Typist {
    const { random, crowd } = this;
    const [member, other] = [pick(random, this.seats), pick(random, crowd.players).seats[0]!];
    const { ledger, clock } = crowd;
    const playOut = (answer: Answer): Promise<Answer> => this.#playOut(answer);
    return { member, withoutBot: this.withoutBot, other, random, ledger, now: clock.now(), playOut };
  }

  async #playOut(first: Answer): Promise<Answer> {
    let answer = first;
    for (let turns = 0; turns < MOST_TURNS_IN_A_ROW && turnOn(answer.message) !== undefined; turns++)
      answer = await this.press(answer.message!);
    return answer;
  }

  #current(): Message[] {
    return this.#inSight
      .flatMap((message) => this.crowd.standIn.current(message) ?? [])
      .filter((message) => buttonIds(message).length > 0);
  }

  #chance(percent: number): boolean {
    return this.random.below(100) < percent;
  }
}
