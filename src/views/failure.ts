import { DamagedValueError, NewerFormatError, StoreUnavailableError } from '../store/errors.js';

/** "Try again" would have the player do it twice. */
const UNDELIVERED =
  "The answer to that didn't get through, but anything it changed is saved. `/battle resume` and `/battle history` show where you stand.";

/** What a player is told of a fault. The reference finds its line in the log. */
export function apology(error: unknown, reference: string, isSaved: boolean): string {
  return `${isSaved ? UNDELIVERED : cause(error)}\n-# Reference \`${reference}\``;
}

function cause(error: unknown): string {
  if (error instanceof StoreUnavailableError)
    return "The bot can't use its database just now. Your games are safe: try again in a moment.";
  if (error instanceof DamagedValueError) {
    return "A saved record that this needs is damaged. It has been kept as it is: give the bot's host this reference.";
  }
  if (error instanceof NewerFormatError) {
    return "A record that this needs was saved by a newer version of the bot, and has been left alone. Ask the bot's host to upgrade.";
  }
  return "Something went wrong on the bot's side. Try again, and if it keeps happening give the bot's host this reference.";
}
