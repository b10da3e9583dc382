import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';

type Rule = (typeof rulesExtended)[string];

export interface MarkdownNode {
  type: string;
  content?: string | MarkdownNode[];
  id?: string;
  name?: string;
  fullName?: string;
  target?: string;
  level?: number;
  timestamp?: string;
  format?: string;
  marker?: string;
}

const SPANS = ['strong', 'em', 'underline', 'strikethrough', 'spoiler', 'link'];
const NOT_IN_TITLES = ['link', 'url', 'user', 'role', 'channel', 'heading', 'subtext', 'listItem', 'blockQuote'];

/** A rule for a whole line. The pattern captures the line's marker, then its text. */
function lineRule(pattern: RegExp, describe: (marker: string) => object): Rule {
  return {
    order: 0,
    match: (source, { inSpan, prevCapture }) =>
      !inSpan && (prevCapture?.[0]?.endsWith('\n') ?? true) ? pattern.exec(source) : null,
    parse: ([, marker = '', text = ''], parse, state) => ({
      ...describe(marker),
      content: parse(text, { ...state, inSpan: true }),
    }),
  };
}

function spanRule(rule: Rule): Rule {
  return { ...rule, parse: (capture, parse, state) => rule.parse(capture, parse, { ...state, inSpan: true }) };
}

// The library has no lists, and misses a heading or subtext that follows a quote.
const rules: Record<string, Rule> = {
  ...Object.fromEntries(
    Object.entries(rulesExtended).map(([name, rule]) => [name, SPANS.includes(name) ? spanRule(rule) : rule]),
  ),
  heading: lineRule(/^(#{1,3}) +(.+)\n?/, (marker) => ({ level: marker.length })),
  subtext: lineRule(/^(-#) +(.+)\n?/, () => ({})),
  listItem: lineRule(/^( *(?:[-*]|\d+\.)) +(.+)\n?/, (marker) => ({
    level: marker.startsWith(' ') ? 2 : 1,
    marker: /\d+\./.exec(marker)?.[0] ?? '•',
  })),
};
const titleRules = Object.fromEntries(Object.entries(rules).filter(([name]) => !NOT_IN_TITLES.includes(name)));
const parsers = { body: SimpleMarkdown.parserFor(rules), title: SimpleMarkdown.parserFor(titleRules) };

export function parseMarkdown(text: string, place: keyof typeof parsers): MarkdownNode[] {
  return parsers[place](text, { inline: true });
}
