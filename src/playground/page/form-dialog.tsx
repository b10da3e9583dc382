import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Modal } from '../stand-in/component-rules.js';
import { useChat } from './context.js';

export function FormDialog({ form, onClose }: { form: Modal; onClose: () => void }): VNode {
  const { act } = useChat();
  const dialog = useRef<HTMLDialogElement>(null);
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const submit = async (element: HTMLFormElement): Promise<void> => {
    if (sending) return;
    setSending(true);
    const fields = Object.fromEntries(new FormData(element)) as Record<string, string>;
    const outcome = await act({ kind: 'submit', fields });
    setSending(false);
    setProblem(outcome.problem);
    if (!outcome.problem) dialog.current?.close();
  };

  return (
    <dialog ref={dialog} aria-labelledby="form-title" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void submit(event.currentTarget);
        }}
      >
        <h2 id="form-title">{form.title}</h2>
        {form.components.map(({ label, description, component: input }) => {
          const attributes = {
            name: input.custom_id,
            required: input.required,
            minLength: input.min_length,
            maxLength: input.max_length,
            placeholder: input.placeholder,
            defaultValue: input.value,
          };
          return (
            <label key={input.custom_id}>
              <b>{label}</b>
              {description && <small>{description}</small>}
              {input.style === 1 ? <input autocomplete="off" {...attributes} /> : <textarea rows={4} {...attributes} />}
            </label>
          );
        })}
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <footer>
          <button type="button" class="button secondary" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" class="button primary" aria-busy={sending}>
            Submit
          </button>
        </footer>
      </form>
    </dialog>
  );
}
