import type { VNode } from 'preact';
import { Avatar } from './avatar.js';
import { parseLine } from './command-line.js';
import { useChat } from './context.js';

export function Welcome({ onChoose }: { onChoose: (line: string) => void }): VNode {
  const { setting, me, room } = useChat();
  const offered = setting.suggestions.filter(({ command }) => parseLine(command, room.commands));
  return (
    <section class="welcome">
      <Avatar userId={setting.bot.id} />
      <h2>{room.kind === 'botDm' ? `Your direct messages with ${room.name}` : `Welcome to ${setting.bot.name}`}</h2>
      {room.about && <p>{room.about}</p>}
      {room.commands.length > 0 ? (
        <p>
          Try one of these, or type <kbd>/</kbd> to see every command. Switch between members to play both sides.
        </p>
      ) : (
        <p>
          {me.hasApp
            ? 'The bot offers no command here.'
            : `${me.name} has not added the app to their account, and so has no commands here, but can press buttons.`}
        </p>
      )}
      <div class="suggestions">
        {offered.map(({ command, description }) => (
          <button key={command} type="button" onClick={() => onChoose(command)}>
            <strong>{command}</strong>
            <span>{description}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
