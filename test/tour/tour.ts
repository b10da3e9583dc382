import { vi } from 'vitest';
import { readCatalogue } from '../../scripts/read-catalogue.mjs';
import { COMMANDS } from '../../src/cli/modes.js';
import type { Translator } from '../../src/i18n/translator.js';
import { apology } from '../../src/views/failure.js';
import { refusalView } from '../../src/views/reasons.js';
import type { Render } from '../../src/views/view.js';
import { startWorld } from '../support/world.js';
import { STOPS } from './route.js';
import { Tourist } from './tourist.js';
import * as payloads from '../../src/discord/replies/payload.js';

export interface Tour {
  /** Commands and subcommands, as `/tower climb`, and controls. */
  answered: Set<string>;
  screens: Render[];
  /** The language that the bot chose for each message and list of suggestions, with the words that it sent. */
  spoken: { language: string; words: string }[];
  suggestions: ((t: Translator) => Promise<{ name: string }[]>)[];
}

export const LONGEST_NAMES = ['Ж'.repeat(32), 'Щ'.repeat(32)];

/**
 * Plays through the bot once in French, and keeps every view that it sent. A view waits for its translator, so each can
 * then be drawn in any other language without playing again.
 */
export async function takeTour(): Promise<Tour> {
  const sent = vi.spyOn(payloads, 'toPayload');
  const spoken: Tour['spoken'] = [];
  const suggestions = recordSuggestions(spoken);
  const world = await startWorld({ isHurried: true, settings: { turnSeconds: 840, challengeSeconds: 840 } });
  const [one, two] = LONGEST_NAMES.map((name) =>
    world.guild.addMember({ name, locale: 'fr', owner: name === LONGEST_NAMES[0] }),
  );
  const tourist = new Tourist(world);
  for (const stop of STOPS) await stop({ world, tourist, one, two });

  const screens = [...sent.mock.calls.map(([, render]) => render), ...refusals(), ...apologies()];
  for (const [t, render] of sent.mock.calls) {
    const { card, content } = render(t);
    spoken.push({ language: t.language, words: card?.title ?? content });
  }
  vi.restoreAllMocks();
  return { answered: tourist.answered, screens, spoken, suggestions };
}

/** What each one read is kept too, since the store will have closed. */
function recordSuggestions(spoken: Tour['spoken']): Tour['suggestions'] {
  const suggestions = [];
  for (const command of COMMANDS.filter((each) => 'autocomplete' in each)) {
    const autocomplete = command.autocomplete.bind(command);
    vi.spyOn(command, 'autocomplete').mockImplementation((typists, pack, options, { userId, reader }) => {
      const read = {};
      const get = (table, id) => (read[`${table.name}:${id}`] ??= reader.get(table, id));
      const suggest = async (t) => autocomplete(t, pack, options, { userId, reader: { get } });
      suggestions.push(suggest);
      spoken.push({ language: typists.language, words: 'Suggestions' });
      return suggest(typists);
    });
  }
  return suggestions;
}

/** Many refusals need a race or an outage, so each is made up from the list of reasons, with every field at its longest. */
function refusals(): Render[] {
  const { messages } = readCatalogue('locales/en');
  const sources = import.meta.glob('../../src/**/model/reasons.ts', { query: '?raw', eager: true });
  const reasons = Object.values(sources)
    .map((source) => source.default.split('export type Fault')[0])
    .join('');
  const codes = [...reasons.matchAll(/(?:code: |[|=] )'([a-z-]+)'/g)].map(([, code]) => code);
  const [name] = LONGEST_NAMES;
  const snowflake = '1'.repeat(19);
  const fields = {
    who: name,
    name,
    text: name,
    names: Array(10).fill(name),
    suggestions: ['Charmander', 'Bulbasaur', 'Squirtle'],
    channels: Array(25).fill(snowflake),
    message: { serverId: snowflake, channelId: snowflake, messageId: snowflake },
    link: 'https://discord.com/oauth2/authorize',
    lost: ['Charmander', 'Bulbasaur'],
    choice: 'S',
    ban: { until: 0, reason: name },
    days: 100,
    oldEnoughAt: 0,
    until: 0,
    price: 100,
    budget: 99,
  };
  const lesser = { who: undefined, message: undefined, suggestions: [], ban: { until: 'forever' } };
  return codes.flatMap((code) => {
    const types = Object.entries(messages.get(`refusal-${code}`) ?? {});
    const values = Object.fromEntries(types.map(([field, type]) => [field, type === 'boolean' || 100]));
    const reason = { ...values, ...fields, code, ...(code === 'ranked-repeat' && { name: 'Charmander' }) };
    const forms = types.length > 0 ? [reason] : [reason, { ...reason, ...lesser }];
    return forms.map((each) => (t) => refusalView(t, each));
  });
}

function apologies(): Render[] {
  return ['store', 'damaged', 'newer', 'unknown'].flatMap((fault) =>
    [false, true].map((isSaved) => (t) => ({ content: apology(t, fault, '12345678', isSaved) })),
  );
}
