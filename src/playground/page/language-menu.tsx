import type { VNode } from 'preact';
import { useChat } from './context.js';

/** The language of this person's Discord client, which the bot is told with each interaction. */
export function LanguageMenu(): VNode {
  const { setting, me, act } = useChat();
  return (
    <select
      class="language"
      aria-label="Client language"
      title={`The language of ${me.name}’s Discord client`}
      value={me.locale}
      onChange={({ currentTarget }) => void act({ kind: 'language', locale: currentTarget.value as typeof me.locale })}
    >
      {setting.locales.map((locale) => (
        <option key={locale} value={locale}>
          {new Intl.DisplayNames(locale, { type: 'language', languageDisplay: 'standard' }).of(locale)}
        </option>
      ))}
    </select>
  );
}
