import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Message } from '../stand-in/message.js';
import { AttachmentView } from './attachments.js';
import { Avatar } from './avatar.js';
import { useChat } from './context.js';
import { Controls } from './controls.js';
import { EmbedView, picturesOf } from './embed.js';
import { fill } from './fill.js';
import { Markdown } from './markdown.js';
import { Timestamp } from './timestamp.js';

const LOADING_FLAG = 1 << 7;

export function MessageView({ message, onDismiss }: { message: Message; onDismiss: () => void }): VNode {
  const { me, now } = useChat();
  const { words } = me;
  const { id, author, content, embeds, attachments, visibleTo, interaction_metadata: cause } = message;
  const mentionsMe = message.mention_everyone || message.mentions.some((user) => user.id === me.id);
  const sentAt = new Date(message.timestamp);
  const isOfToday = sentAt.toDateString() === new Date(now()).toDateString();
  const inEmbeds = embeds.flatMap(picturesOf);

  // When an edit removes the control that had the keyboard, the message takes it, so that Tab carries on from here.
  const article = useRef<HTMLElement>(null);
  const hadFocus = article.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) article.current?.focus({ preventScroll: true });
  });

  return (
    <article
      id={`message-${id}`}
      ref={article}
      tabIndex={-1}
      class={['message', mentionsMe && 'pinged', visibleTo && 'private'].filter(Boolean).join(' ')}
    >
      {cause?.name && (
        <p class="cause">
          <Avatar userId={cause.user.id} />
          <span>
            {fill(words.used, {
              user: <b>{cause.user.global_name}</b>,
              command: <span class="mention">{cause.target_user ? cause.name : `/${cause.name}`}</span>,
            })}
          </span>
        </p>
      )}
      <Avatar userId={author.id} />
      <div class="body">
        <p class="byline">
          <b>{author.username}</b>
          <span class="app-tag">APP</span>
          <Timestamp ms={sentAt.getTime()} format={isOfToday ? 't' : 's'} />
          {message.edited_timestamp && <small>{words.edited}</small>}
        </p>
        {(message.flags & LOADING_FLAG) !== 0 && (
          <p class="thinking">{fill(words.thinking, { bot: author.username })}</p>
        )}
        {content && <Markdown class="content" text={content} />}
        {embeds.map((embed, index) => (
          <EmbedView key={index} embed={embed} attachments={attachments} />
        ))}
        {attachments
          .filter(({ url }) => !inEmbeds.includes(url))
          .map((attachment) => (
            <AttachmentView key={attachment.filename} attachment={attachment} />
          ))}
        <Controls message={message} />
        {visibleTo && (
          <p class="only-you">
            {words.onlyYou} ·{' '}
            <button type="button" onClick={onDismiss}>
              {words.dismiss}
            </button>
          </p>
        )}
      </div>
    </article>
  );
}
