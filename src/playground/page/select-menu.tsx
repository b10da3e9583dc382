import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Menu } from '../stand-in/component-rules.js';
import { type Chat, useChat } from './context.js';
import { fill } from './fill.js';
import { arrowTarget, keepFocus, type ListItem, OptionList } from './option-list.js';

const CHANNEL_SELECT: number = 8;

function itemsOf(menu: Menu, { users, channels }: Chat): (ListItem & { value: string })[] {
  if ('options' in menu)
    return menu.options.map((each) => ({ ...each, icon: each.emoji?.name, selected: each.default }));
  const ofChannels = menu.type === CHANNEL_SELECT;
  return (ofChannels ? channels : users).map(({ id, name }) => ({
    value: id,
    label: name,
    icon: ofChannels ? '#' : '@',
    selected: menu.default_values?.some((each) => each.id === id),
  }));
}

/** A menu of one pick sends at once; a menu of several sends when it is closed, as in Discord. */
export function SelectMenu({ menu, onPick }: { menu: Menu; onPick: (values: string[]) => void }): VNode {
  const id = useId();
  const chat = useChat();
  const { words } = chat.me;
  const items = itemsOf(menu, chat);
  const defaults = items.filter(({ selected }) => selected);
  const placeholder = menu.placeholder ?? words.choose;
  const multiple = menu.max_values > 1;
  /** What is ticked while the menu is open. */
  const [picks, setPicks] = useState<string[]>();
  const [active, setActive] = useState(0);
  const popup = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => popup.current?.scrollIntoView({ block: 'nearest' }), [picks === undefined]);

  const close = (): void => {
    const changed = picks?.length !== defaults.length || defaults.some(({ value }) => !picks.includes(value));
    if (picks && changed && picks.length >= menu.min_values) onPick(picks);
    setPicks(undefined);
  };
  const toggle = (): void => {
    if (picks || menu.disabled) return close();
    setPicks(defaults.map(({ value }) => value));
    setActive(0);
  };
  const choose = (index: number): void => {
    const value = items[index]?.value;
    if (value === undefined || !picks) return;
    setActive(index);
    if (!multiple) {
      setPicks(undefined);
      onPick([value]);
    } else if (picks.includes(value)) setPicks(picks.filter((each) => each !== value));
    else if (picks.length < menu.max_values) setPicks([...picks, value]);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const target = arrowTarget(event.key, active, items.length);
    if (event.key === 'Escape') return setPicks(undefined);
    if (target === undefined && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!picks) toggle();
    else if (target !== undefined) setActive(target);
    else if (multiple && event.key === 'Enter') close();
    else choose(active);
  };

  return (
    <div class="select">
      <div
        role="combobox"
        tabIndex={0}
        aria-label={placeholder}
        aria-controls={id}
        aria-expanded={Boolean(picks)}
        aria-disabled={menu.disabled}
        aria-activedescendant={picks && `${id}-${active}`}
        class={defaults.length > 0 ? undefined : 'empty'}
        onClick={toggle}
        onKeyDown={onKeyDown}
        onBlur={close}
      >
        {defaults.map(({ label }) => label).join(', ') || placeholder}
      </div>
      {picks && (
        <div class="popup" ref={popup} onMouseDown={keepFocus}>
          <OptionList
            id={id}
            label={placeholder}
            items={items.map((item) => ({ ...item, selected: picks.includes(item.value) }))}
            active={active}
            multiple={multiple}
            onChoose={choose}
          />
          {multiple && (
            <p class="hint">
              <span>{fill(words.pickRange, { least: menu.min_values, most: menu.max_values })}</span>
              <button type="button" class="button primary" tabIndex={-1} onClick={close}>
                {words.done}
              </button>
            </p>
          )}
        </div>
      )}
    </div>
  );
}
