import { PermissionFlagsBits as Permission } from 'discord.js';
import type { Backend } from './backend.js';
import { draftOf } from './interactions.js';
import { type Message, messagePayload } from './message.js';
import { CHANNEL_MENTIONS, type Draft } from './messages.js';
import { APPLICATION } from './payloads.js';
import { Refusal } from './refusal.js';
import type { Sent } from './request-body.js';
import { BOT } from './world.js';

export interface Call extends Sent {
  /** The values of the route's `{placeholders}`, in order. */
  params: [string, string, string];
  query: string;
}

/** Returns the response's body, or nothing for a 204. */
export type Handler = (call: Call) => object | void;

/** Keyed by method and path, spelt as in Discord's OpenAPI description. */
export type Routes = Record<string, Handler>;

export function routes(backend: Backend): Routes {
  const { gateway, logins, shardCount } = backend;
  return {
    'GET /gateway/bot': () => ({ url: gateway.url, shards: shardCount, session_start_limit: logins }),
    'GET /applications/@me': () => APPLICATION,
    'GET /oauth2/applications/@me': () => APPLICATION,
    'GET /users/@me': () => BOT,
    ...interactionRoutes(backend),
    ...commandRoutes(backend),
    ...channelRoutes(backend),
  };
}

function interactionRoutes({ interactions }: Backend): Routes {
  const webhook = '/webhooks/{webhook_id}/{webhook_token}';
  const tokenOf = ({ params: [application, token] }: Call): string => {
    if (application !== BOT.id) throw new Refusal('unknownWebhook');
    return token;
  };
  return {
    'POST /interactions/{interaction_id}/{interaction_token}/callback': (call) => {
      const response = interactions.acknowledge(call.params[0], call.params[1], call);
      return call.query.includes('with_response=true') ? response() : undefined;
    },
    [`POST ${webhook}`]: (call) => messagePayload(interactions.followUp(tokenOf(call), call)),
    [`GET ${webhook}/messages/{message_id}`]: (call) =>
      messagePayload(interactions.fetch(tokenOf(call), call.params[2])),
    [`PATCH ${webhook}/messages/{message_id}`]: (call) =>
      messagePayload(interactions.edit(tokenOf(call), call.params[2], call)),
    [`DELETE ${webhook}/messages/{message_id}`]: (call) => interactions.delete(tokenOf(call), call.params[2]),
  };
}

function commandRoutes({ commands, world }: Backend): Routes {
  const scopeOf = ({ params: [application, guildId] }: Call): string | undefined => {
    if (application !== BOT.id) throw new Refusal('unknownApplication');
    if (guildId && !world.guilds.has(guildId)) throw new Refusal('missingAccess');
    return guildId || undefined;
  };
  const list: Handler = (call) => commands.list(scopeOf(call));
  const overwrite: Handler = (call) => commands.overwrite(call.body, scopeOf(call));
  return {
    'GET /applications/{application_id}/commands': list,
    'PUT /applications/{application_id}/commands': overwrite,
    'GET /applications/{application_id}/guilds/{guild_id}/commands': list,
    'PUT /applications/{application_id}/guilds/{guild_id}/commands': overwrite,
  };
}

function channelRoutes({ world, messages }: Backend): Routes {
  const path = '/channels/{channel_id}/messages';
  const demand = ({ params: [channelId] }: Call, needed: bigint): void => {
    const channel = world.channels.get(channelId);
    if (!channel) throw new Refusal('unknownChannel');
    if (!(channel.botPermissions & Permission.ViewChannel)) throw new Refusal('missingAccess');
    if (needed & ~channel.botPermissions) throw new Refusal('missingPermissions');
  };
  const publicMessage = (call: Call, needed = 0n): Message => {
    demand(call, needed);
    const message = messages.get(call.params[1]);
    if (message.visibleTo || message.channel_id !== call.params[0]) throw new Refusal('unknownMessage');
    return message;
  };
  const draft = (call: Call): Draft => {
    const parsed = draftOf(call);
    return { ...parsed, allowed_mentions: parsed.allowed_mentions ?? CHANNEL_MENTIONS };
  };
  return {
    [`POST ${path}`]: (call) => {
      const message = draft(call);
      const forEmbeds = message.embeds?.length ? Permission.EmbedLinks : 0n;
      const forFiles = message.uploads.length > 0 ? Permission.AttachFiles : 0n;
      demand(call, Permission.SendMessages | forEmbeds | forFiles);
      return messagePayload(messages.create({ channel_id: call.params[0] }, message));
    },
    [`GET ${path}/{message_id}`]: (call) => messagePayload(publicMessage(call, Permission.ReadMessageHistory)),
    [`PATCH ${path}/{message_id}`]: (call) => messagePayload(messages.edit(publicMessage(call), draft(call))),
    [`DELETE ${path}/{message_id}`]: (call) => messages.delete(publicMessage(call)),
  };
}
