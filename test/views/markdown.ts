import { type MarkdownNode, parseMarkdown } from '../../src/playground/page/markdown-rules.js';

/** The characters that a reader sees. Markup vanishes, so text that was taken for markup does not come back whole. */
export function readAsDiscord(markdown: string): string {
  return plain(parseMarkdown(markdown, 'body')).replaceAll('\u200b', '');
}

function plain(nodes: MarkdownNode[]): string {
  return nodes
    .map(({ type, content = '' }) => (type === 'url' ? '' : typeof content === 'string' ? content : plain(content)))
    .join('');
}
