import { useEffect, useReducer, useState } from 'preact/hooks';
import type { Deed, Outcome, PageEvent, Setting } from '../protocol.js';
import type { Message } from '../stand-in/message.js';

export interface Feed {
  setting?: Setting;
  messages: Message[];
  revision: number;
  /** Pings that arrived while the page was open. */
  pings: { personId: string; roomId: string; messageId: string }[];
}

function apply(previous: Feed, event: PageEvent): Feed {
  const feed = { ...previous, revision: event.revision };
  if (event.kind === 'everything') return { ...feed, setting: event.setting, messages: event.messages };
  const { message } = event;
  if (event.kind === 'deleted') return { ...feed, messages: feed.messages.filter(({ id }) => id !== message.id) };
  if (event.kind === 'edited') {
    return { ...feed, messages: feed.messages.map((old) => (old.id === message.id ? message : old)) };
  }
  const pings = message.pinged.map((personId) => ({ personId, roomId: message.channel_id, messageId: message.id }));
  return { ...feed, messages: [...feed.messages, message], pings: [...feed.pings, ...pings] };
}

/** Everything the server has to show, kept current. After a break the browser reconnects and is sent it all again. */
export function useFeed(): Feed & { connected: boolean } {
  const [feed, dispatch] = useReducer(apply, { messages: [], pings: [], revision: 0 });
  const [connected, setConnected] = useState(true);
  useEffect(() => {
    const source = new EventSource('/events');
    source.onmessage = ({ data }: MessageEvent<string>) => dispatch(JSON.parse(data) as PageEvent);
    source.onopen = () => setConnected(true);
    source.onerror = () => setConnected(false);
    return () => source.close();
  }, []);
  return { ...feed, connected };
}

export async function send(personId: string, roomId: string, deed: Deed): Promise<Outcome> {
  try {
    const response = await fetch('/act', { method: 'POST', body: JSON.stringify({ personId, roomId, deed }) });
    return (await response.json()) as Outcome;
  } catch {
    return { problem: 'The playground is not running. Start it again, then retry.' };
  }
}
