import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIEmbedField,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import type { Messages } from '../i18n/messages.js';
import type { MessageKey, Translator } from '../i18n/translator.js';
import { controlId, type Via } from './controls.js';
import type { Scene } from './pictures/scene.js';
import { clip } from './text.js';

export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Card {
  title: string;
  description?: string;
  colour?: number;
  fields?: APIEmbedField[];
  footer?: string;
  /** It may be left out, so the card must say everything without it. */
  scene?: Scene;
  /** The description to use then, for a card whose own leaves things to the picture. */
  withoutScene?: () => string;
}

/** A message, before it is fitted to Discord's limits and its picture is drawn. */
export interface View {
  content?: string;
  card?: Card;
  rows?: Row[];
  /** The only users that `content` may ping, which it does when it is first posted and never again. */
  ping?: string | string[];
  file?: { name: string; data: Buffer };
}

/** A view that waits for its language, which the one place that answers picks. */
export type Render = (t: Translator) => View;

export const COLOURS = { grass: 0x4caf50, gold: 0xffcf40, tower: 0x8e6bd8, risk: 0xc9793a, grey: 0x80848e };
export const MENU_SIZE = 25;
const BUTTONS_A_ROW = 5;

/** A message of one sentence. */
export function say<K extends MessageKey>(key: K, ...values: Messages[K]): Render {
  return (t) => ({ content: t(key, ...values) });
}

export function button(label: string, id: string, style: Button['style'] = ButtonStyle.Secondary): Button {
  return { type: ComponentType.Button, label, custom_id: id, style };
}

export function buttonRows(...buttons: (Button | false | undefined)[]): Row[] {
  const present = buttons.filter((each) => typeof each === 'object');
  const rows: Row[] = [];
  for (let start = 0; start < present.length; start += BUTTONS_A_ROW) {
    rows.push({ type: ComponentType.ActionRow, components: present.slice(start, start + BUTTONS_A_ROW) });
  }
  return rows;
}

/** No row at all when there is nothing to choose, since Discord refuses an empty menu. */
export function menuRows(id: string, placeholder: string, choices: APISelectMenuOption[]): Row[] {
  if (choices.length === 0) return [];
  const options = choices.map((choice) => ({
    ...choice,
    label: clip(choice.label, 100),
    description: choice.description && clip(choice.description, 100),
  }));
  return [
    {
      type: ComponentType.ActionRow,
      components: [{ type: ComponentType.StringSelect, custom_id: id, placeholder, options }],
    },
  ];
}

/** Buttons that step through pages 0 to `last`. */
export function pager(t: Translator, page: number, last: number, idOf: (page: number, via: Via) => string): Button[] {
  if (last === 0) return [];
  const step = (label: string, to: number, via: Via): Button => ({
    ...button(label, idOf(to, via)),
    disabled: to === page,
  });
  return [
    step(t('button-first'), 0, 'first'),
    step(t('button-previous'), Math.max(0, page - 1), 'back'),
    step(t('button-next'), Math.min(last, page + 1), 'next'),
    step(t('button-last'), last, 'last'),
  ];
}

export function field(name: string, value: string, inline = false): APIEmbedField {
  return { name, value, inline };
}

export function confirmation(question: string, yes: string, yesId: string, no: string): View {
  return {
    content: question,
    rows: buttonRows(button(yes, yesId, ButtonStyle.Danger), button(no, controlId('dismiss'))),
  };
}
