import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  title: string;
  problem?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A dialog of the playground's own, as opposed to a form that the bot opens. */
export function Panel({ title, problem, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="panel" aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <button type="button" class="button secondary" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      {children}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </dialog>
  );
}
