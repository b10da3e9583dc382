import { DiscordAPIError, HTTPError, RESTJSONErrorCodes } from 'discord.js';

export const RESET_THE_TOKEN = "Use Reset Token on the Bot page of Discord's Developer Portal, and set the new one.";

export function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(error.code as RESTJSONErrorCodes);
}

/** The interaction's token is void, so an apology would only be one more invalid request. */
export function isTooLate(error: unknown): boolean {
  const { UnknownInteraction, UnknownWebhook, InvalidWebhookToken } = RESTJSONErrorCodes;
  return hasCode(error, UnknownInteraction, UnknownWebhook, InvalidWebhookToken);
}

/** A server's AutoMod reads what the app says there if only a member's account has added it. */
export function isBlockedByAutoMod(error: unknown): boolean {
  const { MessageWasBlockedByAutomaticModeration, TitleWasBlockedByAutomaticModeration } = RESTJSONErrorCodes;
  return hasCode(error, MessageWasBlockedByAutomaticModeration, TitleWasBlockedByAutomaticModeration);
}

/** A 5xx names only its status, which tells a host whose start it stopped neither the cause nor the fix. */
export function explainOutage(error: unknown): unknown {
  if (!(error instanceof HTTPError)) return error;
  return new Error(`Discord is failing (HTTP ${error.status}). Try again in a few minutes.`);
}
