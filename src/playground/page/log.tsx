import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Message } from '../stand-in/message.js';
import { useRemembered } from './context.js';
import { MessageView } from './message.js';

const NEAR_THE_END_PX = 40;

interface Props {
  messages: Message[];
  commandsSent: number;
  /** What stands above the first message. */
  children: ComponentChildren;
}

/** Follows the newest message, unless the reader has scrolled away from it. */
export function Log({ messages, commandsSent, children }: Props): VNode {
  const [dismissed, setDismissed] = useRemembered<string[]>('dismissed', []);
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);
  const follow = (): void => {
    const element = scroller.current!;
    if (following.current && element.querySelector('article')) element.scrollTop = element.scrollHeight;
  };
  const noteScroll = (): void => {
    const { scrollHeight, scrollTop, clientHeight } = scroller.current!;
    // Content that grows leaves the end behind too, but only the reader scrolls upwards.
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX) following.current = true;
    else if (scrollTop < lastTop.current) following.current = false;
    lastTop.current = scrollTop;
  };

  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    for (const element of [scroller.current!, ...scroller.current!.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  // A private answer to a click is for the reader, wherever they have scrolled to.
  const newestPrivate = messages.findLast(({ visibleTo }) => visibleTo)?.id;
  useLayoutEffect(() => {
    following.current = true;
    follow();
  }, [commandsSent, newestPrivate]);

  return (
    <div class="log" ref={scroller} onScroll={noteScroll}>
      <div>
        {children}
        <div role="log" aria-label="Messages">
          {messages
            .filter(({ id }) => !dismissed.includes(id))
            .map((message) => (
              <MessageView
                key={message.id}
                message={message}
                onDismiss={() => setDismissed([...dismissed, message.id])}
              />
            ))}
        </div>
      </div>
    </div>
  );
}
