import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Message } from '../stand-in/message.js';
import { AttachmentView } from './attachments.js';
import { Avatar } from './avatar.js';
import { useChat } from './context.js';
import { Controls } from './controls.js';
import { EmbedView, picturesOf } from './embed.js';
import { Markdown } from './markdown.js';
import { Timestamp } from './timestamp.js';

const LOADING_FLAG = 1 << 7;

export function MessageView({ message, onDismiss }: { message: Message; onDismiss: () => void }): VNode {
  const { me } = useChat();
  const { id, author, content, embeds, attachments, visibleTo, interaction_metadata: cause } = message;
  const mentionsMe = message.mention_everyone || message.mentions.some((user) => user.id === me.id);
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
          <b>{cause.user.global_name}</b> used <span class="mention">/{cause.name}</span>
        </p>
      )}
      <Avatar userId={author.id} />
      <div class="body">
        <p class="byline">
          <b>{author.username}</b>
          <span class="app-tag">APP</span>
          <Timestamp ms={Date.parse(message.timestamp)} format="t" />
          {message.edited_timestamp && <small>(edited)</small>}
        </p>
        {(message.flags & LOADING_FLAG) !== 0 && <p class="thinking">{author.username} is thinking…</p>}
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
            Only you can see this ·{' '}
            <button type="button" onClick={onDismiss}>
              Dismiss message
            </button>
          </p>
        )}
      </div>
    </article>
  );
}
