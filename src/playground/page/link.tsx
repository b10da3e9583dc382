import type { ComponentChildren, VNode } from 'preact';
import { useChat } from './context.js';

const DISCORD_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?$/;

/** A link to a Discord channel or message leads there within the page. Only web addresses become links. */
export function Link(props: { url: string; class?: string; children: ComponentChildren }): VNode {
  const { url, children } = props;
  const { goTo } = useChat();
  const [, roomId, messageId] = DISCORD_LINK.exec(url) ?? [];
  if (roomId) {
    return (
      <button type="button" class={props.class ?? 'link'} onClick={() => goTo(roomId, messageId)}>
        {children}
      </button>
    );
  }
  if (!/^https?:\/\//.test(url)) return <>{children}</>;
  return (
    <a class={props.class} href={url} title={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}
