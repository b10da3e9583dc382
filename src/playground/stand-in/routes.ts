import type { Backend } from './backend.js';
import type { Call, Handler, Routes } from './call.js';
import { channelRoutes } from './channel-routes.js';
import { guildRoutes } from './guild-routes.js';
import { withoutLocalizations } from './localizations.js';
import { messagePayload } from './message.js';
import { applicationPayload } from './payloads.js';
import { Refusal } from './refusal.js';
import { BOT } from './world.js';

export function routes(backend: Backend): Routes {
  const { gateway, logins, shardCount, world } = backend;
  return {
    'GET /gateway/bot': () => ({ url: gateway.url, shards: shardCount, session_start_limit: logins }),
    'GET /applications/@me': () => applicationPayload(world),
    'GET /oauth2/applications/@me': () => applicationPayload(world),
    'GET /users/@me': () => BOT,
    'GET /users/{user_id}': ({ params: [id] }) => {
      const user = world.users.get(id);
      if (!user) throw new Refusal('unknownUser');
      return user;
    },
    ...interactionRoutes(backend),
    ...commandRoutes(backend),
    ...channelRoutes(backend),
    ...guildRoutes(backend),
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
    if (guildId && (world.guilds.get(guildId)?.install ?? 'none') === 'none') throw new Refusal('missingAccess');
    return guildId || undefined;
  };
  const list: Handler = (call) => {
    const stored = commands.list(scopeOf(call));
    return call.query.includes('with_localizations=true') ? stored : withoutLocalizations(stored);
  };
  const overwrite: Handler = (call) => commands.overwrite(call.body, scopeOf(call));
  return {
    'GET /applications/{application_id}/commands': list,
    'PUT /applications/{application_id}/commands': overwrite,
    'GET /applications/{application_id}/guilds/{guild_id}/commands': list,
    'PUT /applications/{application_id}/guilds/{guild_id}/commands': overwrite,
  };
}
