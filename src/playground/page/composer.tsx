import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Avatar } from './avatar.js';
import { useCompletions } from './completions.js';
import type { ComposerState } from './composer-state.js';
import { useChat } from './context.js';
import { arrowTarget, keepFocus, OptionList } from './option-list.js';

export function Composer({ state }: { state: ComposerState }): VNode {
  const { text, problem, lastSent, input, write, run } = state;
  const chat = useChat();
  const [focused, setFocused] = useState(false);
  // Both hold for one wording of the line only.
  const [cursor, setCursor] = useState({ text, index: -1 });
  const [closedFor, setClosedFor] = useState<string>();
  const active = cursor.text === text ? cursor.index : -1;
  const completions = useCompletions(text, chat);
  const open = focused && completions && closedFor !== text && !problem;
  const items = open ? completions.items : [];

  useEffect(() => {
    const onSlash = ({ key, target }: KeyboardEvent): void => {
      if (key === '/' && !(target as Element).closest('input, dialog')) input.current?.focus();
    };
    if (matchMedia('(hover: hover)').matches) input.current?.focus();
    document.addEventListener('keydown', onSlash);
    return () => document.removeEventListener('keydown', onSlash);
  }, []);

  const take = (index: number): void => {
    setCursor({ text, index: -1 });
    write(items[index]?.line ?? text);
  };
  const submit = (): void => {
    if (items[active]) return take(active);
    const obstacle = text.trim() && run(text);
    if (!obstacle) return;
    if (items.length > 0) take(0);
    else write(text, obstacle);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const target = arrowTarget(event.key, active, items.length);
    if (target !== undefined) setCursor({ text, index: target });
    else if (event.key === 'Tab' && !event.shiftKey && items.length > 0) take(Math.max(active, 0));
    else if (event.key === 'ArrowUp' && !text) write(lastSent);
    else if (event.key === 'Escape') setClosedFor(text);
    else return;
    event.preventDefault();
  };

  return (
    <form
      class="composer"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      {open && (
        <div class="popup" onMouseDown={keepFocus}>
          <p class="popup-title">{completions.title}</p>
          <OptionList id="completions" label={completions.title} items={items} active={active} onChoose={take} />
          <p class="hint keys">↑↓ choose · Tab completes · Enter sends · Esc closes</p>
        </div>
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <div class="box">
        <Avatar userId={chat.me.id} />
        <input
          ref={input}
          value={text}
          role="combobox"
          aria-label="Command"
          aria-controls="completions"
          aria-expanded={Boolean(open)}
          aria-activedescendant={items[active] && `completions-${active}`}
          placeholder="Type / for commands"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="send"
          onInput={(event) => {
            setClosedFor(undefined);
            write(event.currentTarget.value);
          }}
          onKeyDown={onKeyDown}
          onFocus={() => setFocused(true)}
          onBlur={() => setFocused(false)}
        />
        <button type="submit" class="button primary" onMouseDown={keepFocus}>
          Send
        </button>
      </div>
    </form>
  );
}
