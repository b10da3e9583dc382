import { PermissionFlagsBits as Permission } from 'discord.js';
import { z } from 'zod';
import type { Backend } from './backend.js';
import type { Call, Routes } from './call.js';
import { hasBot } from './installs.js';
import { draftOf } from './interactions.js';
import { type Message, messagePayload } from './message.js';
import { CHANNEL_MENTIONS, type Draft } from './messages.js';
import { channelPayload } from './payloads.js';
import { channelPermissions, toSendIn } from './permissions.js';
import { parseForm, Refusal } from './refusal.js';
import { text } from './text-rules.js';
import { BOT, type Channel } from './world.js';

const postBody = z.object({ nonce: z.union([z.int(), text(0, 25)]).nullish(), enforce_nonce: z.boolean().nullish() });

/** What the bot's own token can do in a channel. */
export function channelRoutes({ world, messages, nonces, oldEdits }: Backend): Routes {
  const path = '/channels/{channel_id}/messages';
  const open = ({ params: [channelId] }: Call): { channel: Channel; held: bigint } => {
    const channel = world.channels.get(channelId);
    if (!channel) throw new Refusal('unknownChannel');
    const held = effectivePermissions(channel);
    if (!hasBot(channel) || !(held & Permission.ViewChannel)) throw new Refusal('missingAccess');
    return { channel, held };
  };
  const publicMessage = (call: Call, needed = 0n): Message => {
    demand(open(call).held, needed);
    const message = messages.get(call.params[1]);
    if (message.visibleTo || message.channel_id !== call.params[0]) throw new Refusal('unknownMessage');
    return message;
  };
  return {
    'GET /channels/{channel_id}': (call) => channelPayload(open(call).channel),
    [`POST ${path}`]: (call) => {
      const { channel, held } = open(call);
      const draft = channelDraft(call);
      const { nonce, enforce_nonce } = parseForm(postBody, call.body);
      demand(held, toSendIn(channel) | (draft.embeds?.length ? Permission.EmbedLinks : 0n) | toUpload(draft));
      if (channel.thread?.locked && !(held & Permission.ManageThreads)) throw new Refusal('lockedThread');
      const message = (enforce_nonce && nonces.find(nonce)) || messages.create({ channel_id: channel.id }, draft);
      nonces.note(nonce, message);
      return { ...messagePayload(message), nonce };
    },
    [`GET ${path}/{message_id}`]: (call) => messagePayload(publicMessage(call, Permission.ReadMessageHistory)),
    [`PATCH ${path}/{message_id}`]: (call) => {
      const draft = channelDraft(call);
      const message = publicMessage(call, toUpload(draft));
      oldEdits.admit(message);
      // The edit succeeds, and loses its embeds without a word.
      if (!(open(call).held & Permission.EmbedLinks)) draft.embeds &&= [];
      return messagePayload(messages.edit(message, draft));
    },
    [`DELETE ${path}/{message_id}`]: (call) => messages.delete(publicMessage(call)),
  };
}

/** Some permissions count for nothing without another. */
function effectivePermissions(channel: Channel): bigint {
  const held = channelPermissions(channel, BOT.id);
  if (channel.thread?.isPrivate && !(held & Permission.ManageThreads)) return 0n;
  return held & toSendIn(channel) ? held : held & ~(Permission.EmbedLinks | Permission.AttachFiles);
}

function toUpload({ uploads }: Draft): bigint {
  return uploads.length > 0 ? Permission.AttachFiles : 0n;
}

function demand(held: bigint, needed: bigint): void {
  if (needed & ~held) throw new Refusal('missingPermissions');
}

function channelDraft(call: Call): Draft {
  const draft = draftOf(call);
  return { ...draft, allowed_mentions: draft.allowed_mentions ?? CHANNEL_MENTIONS };
}
