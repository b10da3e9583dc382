import { type FluentBundle, FluentNumber, type FluentVariable } from '@fluent/bundle';

export type Values = Record<string, string | number | boolean>;

export interface Formatter {
  /** Undefined when the catalogue has no such message. */
  message: (key: string, values?: Values) => string | undefined;
  number: (value: number) => string;
}

/** A rating of 1500 takes no separator, and a zero no sign. */
const NUMBER_STYLE: Intl.NumberFormatOptions = {
  useGrouping: 'min2',
  signDisplay: 'negative',
  maximumFractionDigits: 4,
};
const MOST_REMEMBERED = 10_000;

/** Fluent and `Intl` are slow, and a game says the same few things. So what holds no name is worded only once. */
export function createFormatter(catalogue: FluentBundle): Formatter {
  const numbers = new Map<number, string>();
  const messages = new Map<string, string>();
  let numberFormat: Intl.NumberFormat | undefined;

  function number(value: number): string {
    numberFormat ??= new Intl.NumberFormat(catalogue.locales, NUMBER_STYLE);
    return numbers.get(value) ?? remember(numbers, value, numberFormat.format(value));
  }

  class MessageNumber extends FluentNumber {
    override toString(): string {
      return number(this.value);
    }
  }

  function toFluent(values: Values): Record<string, FluentVariable> {
    const variables: Record<string, FluentVariable> = {};
    for (const name in values) {
      const value = values[name]!;
      if (typeof value === 'boolean') variables[name] = value ? 'yes' : 'no';
      else variables[name] = typeof value === 'number' ? new MessageNumber(value, NUMBER_STYLE) : value;
    }
    return variables;
  }

  function message(key: string, values: Values = {}): string | undefined {
    const pattern = catalogue.getMessage(key)?.value;
    if (!pattern || typeof pattern === 'string') return pattern ? catalogue.formatPattern(pattern) : undefined;
    const id = idOf(key, values);
    if (id === undefined) return catalogue.formatPattern(pattern, toFluent(values));
    return messages.get(id) ?? remember(messages, id, catalogue.formatPattern(pattern, toFluent(values)));
  }

  return { message, number };
}

/** Undefined when a value is text, which seldom comes again and may be someone's name. */
function idOf(key: string, values: Values): string | undefined {
  let id = key;
  for (const name in values) {
    if (typeof values[name] === 'string') return undefined;
    id += ` ${name}=${values[name]}`;
  }
  return id;
}

function remember<K>(known: Map<K, string>, key: K, text: string): string {
  if (known.size >= MOST_REMEMBERED) known.clear();
  known.set(key, text);
  return text;
}
