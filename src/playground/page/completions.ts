import { useEffect, useState } from 'preact/hooks';
import type { Choice } from '../stand-in/command-rules.js';
import { type Entry, fixedChoices, type Line, parseLine, readValues, runnables, simplify } from './command-line.js';
import type { Chat } from './context.js';
import { send } from './feed.js';
import type { ListItem } from './option-list.js';

const TYPING_PAUSE_MS = 80;

export interface Completion extends ListItem {
  /** The whole line once this is taken. */
  line: string;
}

export interface Completions {
  title: string;
  items: Completion[];
}

/** What could come next at the end of the line: a command, an option's name or an option's value. */
export function useCompletions(text: string, chat: Chat): Completions | undefined {
  const line = parseLine(text, chat.room.commands);
  const last = line?.entries.at(-1);
  const typing = last && !/\S\s+$/.test(last.text) ? last : undefined;
  const suggested = useAutocomplete(text, line, typing, chat);
  if (!text.startsWith('/')) return undefined;
  if (!line || text.length === line.command.name.length + 1)
    return { title: 'Commands', items: commandItems(text, chat) };
  const names = optionItems(text, line);
  if (!typing) return { title: `/${line.command.name} — ${line.command.description}`, items: names };
  const { name, description } = typing.option;
  return { title: `${name} — ${description}`, items: [...valueItems(typing, suggested, chat), ...names] };
}

function commandItems(text: string, { room }: Chat): Completion[] {
  const typed = text.slice(1).toLowerCase();
  return runnables(room.commands)
    .filter(({ name }) => name.includes(typed))
    .sort((a, b) => Number(b.name.startsWith(typed)) - Number(a.name.startsWith(typed)))
    .map(({ name, description, options: [first] }) => ({
      label: `/${name}`,
      description,
      line: `/${name} ${first?.required ? `${first.name}:` : ''}`,
    }));
}

function optionItems(text: string, { command, entries }: Line): Completion[] {
  const word = text.slice(text.lastIndexOf(' ') + 1);
  return command.options
    .filter(({ name }) => name.startsWith(word.toLowerCase()))
    .filter(({ name }) => !entries.some(({ option }) => option.name === name && text.includes(` ${name}:`)))
    .map(({ name, description, required }) => ({
      label: name,
      description: required ? `${description} (required)` : description,
      line: `${text.slice(0, text.length - word.length)}${name}:`,
    }));
}

function valueItems({ option, text, before }: Entry, suggested: Choice[], chat: Chat): Completion[] {
  const fixed = fixedChoices(option, chat)?.filter(({ name }) => simplify(name).includes(simplify(text)));
  return (fixed ?? suggested).map(({ name, value }) => ({
    label: name,
    line: `${before}${fixed && !option.choices ? name : value} `,
  }));
}

/** Asks the bot for suggestions. Those for an earlier line are never shown, since Tab would take the wrong one. */
function useAutocomplete(text: string, line: Line | undefined, typing: Entry | undefined, chat: Chat): Choice[] {
  const [answer, setAnswer] = useState<{ text: string; choices: Choice[] }>();
  useEffect(() => {
    if (!line || !typing?.option.autocomplete) return undefined;
    let wanted = true;
    const ask = async (): Promise<void> => {
      const { choices = [] } = await send(chat.me.id, chat.room.id, {
        kind: 'autocomplete',
        name: line.command.name,
        option: typing.option.name,
        typed: typing.text.trim(),
        values: readValues(line, chat).values,
      });
      if (wanted) setAnswer({ text, choices });
    };
    const timer = setTimeout(() => void ask(), TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text, chat.me.id]);
  return answer?.text === text ? answer.choices : [];
}
