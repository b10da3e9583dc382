import type { VNode } from 'preact';
import { useChat } from './context.js';

const COLOURS = 5;

export function Avatar({ userId }: { userId: string }): VNode {
  const { people } = useChat().setting;
  const index = people.findIndex(({ id }) => id === userId);
  if (index < 0) return <img class="avatar" src="/icon.svg" alt="" />;
  return (
    <span
      class={`avatar person-${index % COLOURS}`}
      data-initial={Array.from(people[index]!.name)[0]}
      aria-hidden="true"
    />
  );
}
