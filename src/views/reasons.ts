import type { Messages } from '../i18n/messages.js';
import type { MessageKey, Translator } from '../i18n/translator.js';
import { DAYS_KEPT } from '../model/game.js';
import type { Reason } from '../model/reasons.js';
import { choiceName } from './terms.js';
import { bold, clip, clockTime, dateTime, lines, literal, messageLink } from './text.js';
import type { View } from './view.js';

type Code = Reason['code'];
type ReasonOf<C extends Code> = Reason & { code: C };
type Wording<C extends Code> = (t: Translator, reason: ReasonOf<C>) => string;

/** The codes whose `refusal-<code>` message needs nothing but the reason's own fields. */
type Direct = {
  [C in Code]: `refusal-${C}` extends infer K extends MessageKey
    ? Messages[K] extends [infer Values]
      ? ReasonOf<C> extends Values
        ? C
        : never
      : C
    : never;
}[Code];

/** The longest piece of a player's own typing that is quoted back. */
const QUOTED_LENGTH = 50;

/** The compiler asks for a row here for any reason that has no such message. */
const WORDINGS: { [C in Exclude<Code, Direct>]: Wording<C> } & { [C in Direct]?: Wording<C> } = {
  'unknown-name': (t, reason) =>
    t(reason.suggestions.length > 0 ? 'refusal-misspelt-name' : 'refusal-no-such-name', nameValues(t, reason)),
  'ambiguous-name': (t, reason) => t('refusal-ambiguous-name', nameValues(t, reason)),
  'off-roster': (t, { name }) => t('refusal-off-roster', { pokemon: bold(t.species(name)) }),
  'unknown-team': (t, { names }) => t('refusal-unknown-team', { names: t.list(names.map(bold), 'or') }),
  'ranked-repeat': (t, { name }) => t('refusal-ranked-repeat', { pokemon: bold(t.species(name)) }),
  'team-outdated': (t, { ranked, lost }) =>
    t('refusal-team-outdated', { ranked, pokemon: t.list(lost.map((name) => bold(t.species(name)))) }),
  'over-budget': (t, { price, budget }) => t('refusal-over-budget', { price, budget, over: price - budget }),
  'game-gone': (t) => t('refusal-game-gone', { days: DAYS_KEPT }),
  'already-chosen': (t, { choice }) => t('refusal-already-chosen', { choice: choiceName(t, choice) }),
  'add-the-bot': (t, { link }) => t('refusal-add-the-bot', { link }),
  'wrong-channel': (t, { channels }) =>
    t('refusal-wrong-channel', {
      channels: t.list(
        channels.map((id) => `<#${id}>`),
        'or',
      ),
    }),
  'too-many-challenges': (t, { who }) =>
    who === undefined ? t('refusal-your-challenges-full') : t('refusal-their-challenges-full', { who: bold(who) }),
  banned: (t, { ban: { until, reason } }) =>
    lines(
      until === 'forever' ? t('refusal-banned') : t('refusal-banned-until', { when: dateTime(until) }),
      reason !== undefined && t('mod-reason', { reason: literal(reason) }),
    ),
  'account-too-new': (t, { days, oldEnoughAt }) => t('refusal-account-too-new', { days, when: dateTime(oldEnoughAt) }),
  'lately-declined': (t, { who, until }) => t('refusal-lately-declined', { who: bold(who), when: clockTime(until) }),
  'too-many-unaccepted': (t, { who, limit, until }) =>
    t('refusal-too-many-unaccepted', { who: bold(who), limit, when: clockTime(until) }),
  'puzzle-still-open': (t, { until }) => t('refusal-puzzle-still-open', { when: clockTime(until) }),
  busy(t, { who, message }) {
    const link = message && messageLink(message);
    if (who === undefined) return link ? t('refusal-you-are-busy-at', { link }) : t('refusal-you-are-busy');
    return link
      ? t('refusal-they-are-busy-at', { who: bold(who), link })
      : t('refusal-they-are-busy', { who: bold(who) });
  },
};

export function refusalView(t: Translator, reason: Reason): View {
  return { content: explain(t, reason) };
}

function explain(t: Translator, reason: Reason): string {
  const wording = WORDINGS[reason.code] as ((t: Translator, reason: Reason) => string) | undefined;
  if (wording) return wording(t, reason);
  // Any text in a reason is taken for a name, so none can reach a message unescaped.
  const values = Object.entries(reason).map(([name, value]) => [name, typeof value === 'string' ? bold(value) : value]);
  return (t as (key: string, values: unknown) => string)(`refusal-${reason.code}`, Object.fromEntries(values));
}

function nameValues(t: Translator, { text, suggestions }: ReasonOf<'unknown-name' | 'ambiguous-name'>) {
  const names = suggestions.map((name) => bold(t.species(name)));
  return { text: bold(clip(text, QUOTED_LENGTH)), suggestions: t.list(names, 'or') };
}
