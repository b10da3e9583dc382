import { ButtonStyle } from 'discord.js';
import { LINE_MODES } from '../engine/rules.js';
import type { Translator } from '../i18n/translator.js';
import { controlId } from './controls.js';
import { lines } from './text.js';
import { type Button, button, buttonRows, COLOURS, type View } from './view.js';

export const HELP_PAGES = ['start', 'alone', 'friends', 'rules', 'trainer', 'settings'] as const;

export type HelpPage = (typeof HELP_PAGES)[number];

/** What one command says in `/help`. `start` is for the few things that a newcomer should do first. */
export type HelpLines = Partial<Record<Exclude<HelpPage, 'rules'>, string>>;

/** Five in a row would wrap on a phone. */
const TABS_A_ROW = 3;

export function helpView(t: Translator, page: HelpPage, commands: HelpLines[]): View {
  const tab = (to: HelpPage): Button => ({
    ...button(t(`help-page-${to}`), controlId('help', to), to === page ? ButtonStyle.Primary : ButtonStyle.Secondary),
    disabled: to === page,
  });
  const tabs = HELP_PAGES.map(tab);
  const isStart = page === 'start';
  const paragraphs = page === 'rules' ? rules(t) : commands.flatMap((each) => each[page] ?? []);
  return {
    card: {
      title: isStart ? t('help-title') : t(`help-page-${page}`),
      description: paragraphs.join(isStart || page === 'rules' ? '\n\n' : '\n'),
      colour: COLOURS.grass,
      footer: isStart ? t('help-footer') : undefined,
    },
    rows: [...buttonRows(...tabs.slice(0, TABS_A_ROW)), ...buttonRows(...tabs.slice(TABS_A_ROW))],
  };
}

function rules(t: Translator): string[] {
  return [t('help-turn-choices'), t('help-turn-damage'), lines(...LINE_MODES.map((mode) => t(`help-${mode}`)))];
}
