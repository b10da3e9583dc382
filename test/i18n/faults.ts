import { Visitor } from '@fluent/syntax';
import { readCatalogue } from '../../scripts/read-catalogue.mjs';

const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** What a translation of a message must keep, the messages that it quotes included. */
class Shape extends Visitor {
  printed = new Set<string>();
  /** Plural forms are left out, since each language has its own. */
  variants = new Set<string>();
  commands = new Set<string>();

  constructor(
    private readonly entries,
    key: string,
  ) {
    super();
    this.visit(entries.get(key).value);
  }

  visitTextElement({ value }) {
    for (const [, command] of value.matchAll(/`(\/[a-z-]+(?: [a-z-]+(?=[` ]))?)/g)) this.commands.add(command);
  }

  visitVariableReference({ id }) {
    this.printed.add(`$${id.name}`);
  }

  visitMessageReference({ id }) {
    this.visit(this.entries.get(id.name).value);
  }

  visitSelectExpression({ selector, variants }) {
    for (const { key, value } of variants) {
      const name = key.name ?? key.value;
      if (selector.type === 'VariableReference' && !PLURALS.includes(name))
        this.variants.add(`$${selector.id.name} [${name}]`);
      this.visit(value);
    }
  }
}

const lacking = (these: Iterable<string>, from: Iterable<string>) =>
  [...these].filter((each) => ![...from].includes(each));

/** Every way in which a folder is not a whole translation of the English one, by file. A syntax error throws. */
export function translationFaults(englishFolder: string, folder: string): Record<string, string[]> {
  const [english, translation] = [readCatalogue(englishFolder), readCatalogue(folder)];
  const faults: Record<string, string[]> = {};
  const note = (file: string, fault: string) => (faults[file] ??= []).push(fault);

  for (const [key, file] of translation.files) if (!english.files.has(key)) note(file, `${key}: not in the English`);
  for (const [key, file] of english.files) {
    if (!translation.files.has(key)) {
      note(file, `${key}: missing`);
      continue;
    }
    const [wanted, given] = [new Shape(english.entries, key), new Shape(translation.entries, key)];
    const argumentsOf = ({ messages }) => Object.keys(messages.get(key)).map((name) => `$${name}`);
    // A language may single out a number that English does not.
    const named = [...given.variants].filter((variant) => !/\[\d+\]$/.test(variant));
    const differences = {
      'belongs in': translation.files.get(key) === file ? [] : [file],
      'does not show': lacking(wanted.printed, given.printed),
      'is not given': lacking(argumentsOf(translation), argumentsOf(english)),
      'lacks the variant': lacking(wanted.variants, given.variants),
      'has the unknown variant': lacking(named, wanted.variants),
      'does not name the command': lacking(wanted.commands, given.commands),
    };
    for (const [fault, names] of Object.entries(differences))
      if (names.length > 0) note(file, `${key}: ${fault} ${names.join(', ')}`);
  }
  return faults;
}
