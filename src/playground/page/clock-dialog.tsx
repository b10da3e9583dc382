import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Span } from '../protocol.js';
import { useChat } from './context.js';
import { Panel } from './panel.js';
import { Timestamp } from './timestamp.js';

const SPANS: Span[] = ['hour', 'day', 'week'];

export function ClockDialog({ onClose }: { onClose: () => void }): VNode {
  const { act, now } = useChat();
  const [moving, setMoving] = useState<Span>();
  const [problem, setProblem] = useState<string>();
  const move = async (span: Span): Promise<void> => {
    if (moving) return;
    setMoving(span);
    setProblem((await act({ kind: 'pass-time', span })).problem);
    setMoving(undefined);
  };
  return (
    <Panel title="Clock" problem={problem} onClose={onClose}>
      <p role="status">
        <b>
          <Timestamp ms={now()} format="F" />
        </b>
      </p>
      <small>The time passes with the bot running, so deadlines fall due. The clock cannot be moved back.</small>
      <div class="controls">
        {SPANS.map((span) => (
          <button
            key={span}
            type="button"
            class="button primary"
            aria-busy={moving === span}
            onClick={() => void move(span)}
          >
            +1 {span}
          </button>
        ))}
      </div>
    </Panel>
  );
}
