import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Deed } from '../protocol.js';
import type { Button } from '../stand-in/component-rules.js';
import type { Message } from '../stand-in/message.js';
import { useChat } from './context.js';
import { Link } from './link.js';
import { SelectMenu } from './select-menu.js';

const STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];

/** A message's buttons and menus. They are keyed by place, so one keeps the focus when an edit changes its id. */
export function Controls({ message: { id: messageId, components } }: { message: Message }): VNode {
  const { act, isTapFresh } = useChat();
  const [busyId, setBusyId] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const use = async (deed: Deed & { customId: string }): Promise<void> => {
    if (busyId === deed.customId || (deed.kind === 'click' && isTapFresh())) return;
    setBusyId(deed.customId);
    setProblem(undefined);
    setProblem((await act(deed)).problem);
    setBusyId(undefined);
  };
  return (
    <>
      {components.map((row, rowIndex) => (
        <div key={rowIndex} class="controls">
          {row.components.map((control, index) => {
            const target = { messageId, customId: control.custom_id ?? '' };
            if ('style' in control) {
              const press = (): void => void use({ kind: 'click', ...target });
              return <ButtonView key={index} button={control} busy={busyId === target.customId} onPress={press} />;
            }
            return (
              <SelectMenu
                key={index}
                menu={control}
                onPick={(picks) => void use({ kind: 'select', ...target, picks })}
              />
            );
          })}
        </div>
      ))}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

function ButtonView({ button, busy, onPress }: { button: Button; busy: boolean; onPress: () => void }): VNode {
  const { label, emoji, url, disabled, style } = button;
  const look = `button ${STYLES[style]}`;
  const face = (
    <>
      {emoji && <span aria-hidden={Boolean(label)}>{emoji.name}</span>}
      {label}
    </>
  );
  if (url && !disabled) {
    return (
      <Link url={url} class={look}>
        {face}
        <span aria-hidden="true">↗</span>
      </Link>
    );
  }
  // Not `disabled`, which would throw away the keyboard's focus.
  return (
    <button
      type="button"
      class={look}
      aria-disabled={disabled}
      aria-busy={busy}
      onClick={disabled ? undefined : onPress}
    >
      {face}
    </button>
  );
}
