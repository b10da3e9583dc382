import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Deed, Person } from '../protocol.js';
import { Avatar } from './avatar.js';
import { useChat } from './context.js';
import { Panel } from './panel.js';

/** Who is here and what they hold, the user commands that can be used on them, and a way to add someone. */
export function MembersDialog({ onClose }: { onClose: () => void }): VNode {
  const { setting, room, act } = useChat();
  const [problem, setProblem] = useState<string>();
  const attempt = async (deed: Deed): Promise<boolean> => {
    const outcome = await act(deed);
    setProblem(outcome.problem);
    return !outcome.problem;
  };
  const useCommand = async (name: string, targetId: string): Promise<void> => {
    if (await attempt({ kind: 'user-command', name, targetId })) onClose();
  };
  const add = async (form: HTMLFormElement): Promise<void> => {
    const fields = new FormData(form);
    const name = fields.get('name') as string;
    const ticks = { isNewAccount: fields.has('new'), isStaff: fields.has('staff'), hasApp: fields.has('app') };
    if (await attempt({ kind: 'add-member', name, ...ticks })) form.reset();
  };

  return (
    <Panel title="Members" problem={problem} onClose={onClose}>
      <ul class="members">
        {setting.people.map((person) => (
          <li key={person.id} aria-label={person.name}>
            <Avatar userId={person.id} />
            <div>
              <b>{person.name}</b> <RoleTags person={person} />
              <small>
                Since {new Date(person.createdAt).toLocaleDateString('en-GB', { dateStyle: 'medium' })}
                {person.hasApp && ' · has the app'}
              </small>
            </div>
            {room.userCommands.map(({ name, label }) => (
              <button
                key={name}
                type="button"
                class="button secondary"
                onClick={() => void useCommand(name, person.id)}
              >
                {label}
              </button>
            ))}
          </li>
        ))}
      </ul>
      <form
        class="newcomer"
        onSubmit={(event) => {
          event.preventDefault();
          void add(event.currentTarget);
        }}
      >
        <input
          name="name"
          aria-label="Name"
          placeholder="A new member’s name"
          required
          pattern=".*\S.*"
          maxLength={32}
          autocomplete="off"
        />
        <label>
          <input type="checkbox" name="new" /> Account made just now
        </label>
        <label>
          <input type="checkbox" name="staff" /> Manages the server
        </label>
        <label>
          <input type="checkbox" name="app" /> Has the app on their own account
        </label>
        <button type="submit" class="button primary">
          Add member
        </button>
      </form>
    </Panel>
  );
}

export function RoleTags({ person }: { person: Person }): VNode {
  const held = useChat().roles.filter(({ id }) => person.roleIds.includes(id));
  return (
    <span class="roles">
      {held.map(({ id, name }) => (
        <span key={id}>{name}</span>
      ))}
    </span>
  );
}
