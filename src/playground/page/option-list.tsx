import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export interface ListItem {
  label: string;
  description?: string;
  icon?: string | null;
  selected?: boolean;
}

interface Props {
  id: string;
  label: string;
  items: ListItem[];
  /** The index that the keyboard is on, or -1. */
  active: number;
  multiple?: boolean;
  onChoose: (index: number) => void;
}

/** Where an arrow key moves to in a list that wraps around; nothing for any other key. */
export function arrowTarget(key: string, active: number, count: number): number | undefined {
  if (count === 0) return undefined;
  if (key === 'ArrowDown') return (active + 1) % count;
  return key === 'ArrowUp' ? (Math.max(active, 0) + count - 1) % count : undefined;
}

/** The list under a combobox, which keeps the focus itself. */
export function OptionList({ id, label, items, active, multiple, onChoose }: Props): VNode {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => list.current?.children[Math.max(active, 0)]?.scrollIntoView({ block: 'nearest' }), [active]);
  return (
    <ul
      id={id}
      ref={list}
      class="options"
      role="listbox"
      tabIndex={-1}
      aria-label={label}
      aria-multiselectable={multiple}
    >
      {items.map((item, index) => (
        <li
          key={index}
          id={`${id}-${index}`}
          role="option"
          class={index === active ? 'active' : undefined}
          aria-selected={item.selected}
          onClick={() => onChoose(index)}
        >
          {item.icon && <span aria-hidden="true">{item.icon}</span>}
          <div>
            <b>{item.label}</b>
            {item.description && <small>{item.description}</small>}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function keepFocus(event: Event): void {
  event.preventDefault();
}
