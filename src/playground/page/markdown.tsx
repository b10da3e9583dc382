import { type ComponentChildren, h, type VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Chat, useChat } from './context.js';
import { Link } from './link.js';
import { type MarkdownNode, parseMarkdown } from './markdown-rules.js';
import { Timestamp } from './timestamp.js';

const TAGS: Record<string, string> = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
  inlineCode: 'code',
  codeBlock: 'pre',
  blockQuote: 'blockquote',
  subtext: 'small',
};

/** As in Discord, titles and field names take bold and the like, but no links, mentions or blocks. */
export function Markdown(props: { text: string; class?: string; asTitle?: boolean }): VNode {
  const { text, asTitle } = props;
  const nodes = useMemo(() => parseMarkdown(text, asTitle ? 'title' : 'body'), [text, asTitle]);
  return <div class={`markdown ${props.class ?? ''}`}>{draw(nodes, useChat())}</div>;
}

function draw(content: MarkdownNode['content'], chat: Chat): ComponentChildren {
  return Array.isArray(content) ? content.map((node) => drawNode(node, chat)) : content;
}

function drawNode(node: MarkdownNode, chat: Chat): ComponentChildren {
  const inner = draw(node.content, chat);
  const tag = TAGS[node.type];
  if (tag) return h(tag, null, inner);
  switch (node.type) {
    case 'br':
    case 'newline':
      return '\n';
    case 'heading':
      return h(`h${(node.level ?? 1) + 2}`, null, inner);
    case 'listItem':
      return (
        <div class={`list-item level-${node.level}`} data-marker={node.marker}>
          {inner}
        </div>
      );
    case 'spoiler':
      return <Spoiler>{inner}</Spoiler>;
    case 'link':
    case 'url':
    case 'autolink':
      return <Link url={node.target ?? ''}>{inner}</Link>;
    case 'timestamp':
      return <Timestamp ms={Number(node.timestamp) * 1000} format={node.format ?? 'f'} />;
    case 'user':
      return <span class="mention">@{chat.users.find(({ id }) => id === node.id)?.name ?? 'unknown-user'}</span>;
    case 'role':
      return <span class="mention">@{chat.roles.find(({ id }) => id === node.id)?.name ?? 'unknown-role'}</span>;
    case 'everyone':
    case 'here':
      return <span class="mention">@{node.type}</span>;
    case 'channel':
      return (
        <button type="button" class="mention" onClick={() => chat.goTo(node.id ?? '')}>
          #{chat.channels.find(({ id }) => id === node.id)?.name ?? 'unknown'}
        </button>
      );
    case 'slashCommand':
      return (
        <button type="button" class="mention" onClick={() => chat.write(`/${node.fullName} `)}>
          /{node.fullName}
        </button>
      );
    case 'emoji':
      return `:${node.name}:`;
    default:
      return inner ?? node.name;
  }
}

function Spoiler({ children }: { children: ComponentChildren }): VNode {
  const [shown, setShown] = useState(false);
  return (
    <button
      type="button"
      class="spoiler"
      aria-label={shown ? undefined : 'Spoiler'}
      aria-expanded={shown}
      onClick={() => setShown(true)}
    >
      <span>{children}</span>
    </button>
  );
}
