import type { RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Deed } from '../protocol.js';
import { parseLine, readValues } from './command-line.js';
import type { Chat } from './context.js';

export interface ComposerState {
  text: string;
  problem?: string;
  commandsSent: number;
  lastSent: string;
  input: RefObject<HTMLInputElement | null>;
  write: (line: string, problem?: string) => void;
  /** Sends the line, or returns why it cannot be sent. */
  run: (line: string) => string | undefined;
  runOrWrite: (line: string) => void;
}

export function useComposer(chat: Chat): ComposerState {
  const [draft, setDraft] = useState<{ text: string; problem?: string }>({ text: '' });
  const [sent, setSent] = useState({ commandsSent: 0, lastSent: '' });
  const input = useRef<HTMLInputElement>(null);

  const write = (text: string, problem?: string): void => {
    setDraft({ text, problem });
    input.current?.focus();
  };
  const deliver = async (text: string, deed: Deed): Promise<void> => {
    setDraft({ text: '' });
    setSent({ commandsSent: sent.commandsSent + 1, lastSent: text });
    const { problem } = await chat.act(deed);
    // The line comes back to be corrected, unless another has been started.
    if (problem) setDraft((now) => ({ text: now.text || text, problem }));
  };
  const run = (text: string): string | undefined => {
    const line = parseLine(text.trim(), chat.room.commands);
    if (!line) return `${chat.me.name} has no such command here. Type / to see them all.`;
    const { values, problem } = readValues(line, chat);
    if (!problem) void deliver(text, { kind: 'command', name: line.command.name, values });
    return problem;
  };
  const runOrWrite = (text: string): void => {
    if (run(text)) write(text.endsWith(':') ? text : `${text} `);
  };
  return { ...draft, ...sent, input, write, run, runOrWrite };
}
