import { createContext } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Deed, Named, Outcome, Person, Room, Setting } from '../protocol.js';

/** Who is looking at which channel, and what they can do from there. */
export interface Chat {
  setting: Setting;
  me: Person;
  room: Room;
  /** Everyone who can be mentioned or picked, the bot included. */
  users: Named[];
  channels: Named[];
  roles: Named[];
  /** The time by the playground's clock. */
  now: () => number;
  /** Whether a button was pressed so lately that another press is the second half of a double tap. */
  isTapFresh: () => boolean;
  act: (deed: Deed) => Promise<Outcome>;
  /** Puts a line in the message box. */
  write: (line: string) => void;
  goTo: (roomId: string, messageId?: string) => void;
}

export function sigilOf({ kind }: Room): string {
  return kind === 'guild' ? '#' : '@';
}

export const ChatContext = createContext<Chat | undefined>(undefined);

export function useChat(): Chat {
  return useContext(ChatContext)!;
}

/** State that outlives a reload, and is separate for each tab. */
export function useRemembered<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => (JSON.parse(sessionStorage.getItem(key) ?? 'null') as T | null) ?? initial);
  const remember = (next: T): void => {
    sessionStorage.setItem(key, JSON.stringify(next));
    setValue(next);
  };
  return [value, remember];
}
