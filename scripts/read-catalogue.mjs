// What a catalogue's messages ask of their callers. It runs before the compiler, so it is plain JavaScript.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lineOffset, parse, Visitor } from '@fluent/syntax';

const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];
const PRINTED = 'string | number';

/** For each message, its syntax, its file and the TypeScript type of each argument; and the messages that others quote. */
export function readCatalogue(folder) {
  const entries = new Map();
  const files = new Map();
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.ftl'))) {
    const source = readFileSync(join(folder, file), 'utf8');
    for (const entry of parse(source, { withSpans: true }).body) {
      const refuse = (fault) => {
        throw new Error(`${join(folder, file)}, line ${lineOffset(source, entry.span.start) + 1}: ${fault}`);
      };
      if (entry.type === 'Junk') refuse(entry.annotations[0].message);
      if (entry.type === 'Term') refuse('terms are not checked, so write the words out');
      if (entry.type !== 'Message') continue;
      if (entries.has(entry.id.name)) refuse(`${entry.id.name} is defined twice`);
      if (entry.attributes.length > 0) refuse('attributes are not read, so give each its own message');
      entries.set(entry.id.name, entry);
      files.set(entry.id.name, file);
    }
  }
  const quoted = new Set();
  const messages = new Map([...entries].map(([key, entry]) => [key, new Arguments(entries, quoted).of(entry)]));
  return { entries, files, messages, quoted };
}

class Arguments extends Visitor {
  types = {};

  constructor(entries, quoted) {
    super();
    this.entries = entries;
    this.quoted = quoted;
  }

  of(message) {
    this.visit(message.value);
    return this.types;
  }

  visitVariableReference({ id }) {
    this.types[id.name] ??= PRINTED;
  }

  visitMessageReference({ id }) {
    if (!this.entries.has(id.name)) throw new Error(`A message quotes ${id.name}, which is not defined`);
    this.quoted.add(id.name);
    this.of(this.entries.get(id.name));
  }

  visitTermReference({ id }) {
    throw new Error(`A message quotes the term -${id.name}, and terms are not checked, so write the words out`);
  }

  visitSelectExpression(node) {
    const { selector, variants } = node;
    if (selector.type === 'VariableReference') this.types[selector.id.name] = selectorType(variants);
    this.genericVisit(node);
  }
}

function selectorType(variants) {
  const names = variants.filter(({ key }) => key.type === 'Identifier').map(({ key }) => key.name);
  if (names.every((name) => PLURALS.includes(name))) return 'number';
  if (names.every((name) => name === 'yes' || name === 'no')) return 'boolean';
  return names.includes('other') ? 'string' : names.map((name) => `'${name}'`).join(' | ');
}
