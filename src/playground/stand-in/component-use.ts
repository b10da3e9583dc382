import { ComponentType } from 'discord.js';
import type { Menu, Modal } from './component-rules.js';
import { buttonsOf, type Message, menusOf } from './message.js';
import type { Resolved } from './payloads.js';
import { Unsendable } from './refusal.js';
import { characters, distinct } from './text-rules.js';

/**
 * A label or custom id on the message, or a pattern that a custom id matches; or `{ customId }`, which is sent whether
 * or not the message has it.
 */
export type ButtonRef = string | RegExp | { customId: string };
/** An option's value or label, a user or a channel. */
export type Selection = string | { id: string };

export function clickData(message: Message, ref: ButtonRef): object {
  if (typeof ref !== 'string' && 'customId' in ref)
    return { component_type: ComponentType.Button, custom_id: ref.customId };
  const buttons = buttonsOf(message);
  const button =
    typeof ref !== 'string'
      ? buttons.find(({ custom_id }) => ref.test(custom_id ?? ''))
      : (buttons.find(({ label }) => label === ref) ?? buttons.find(({ custom_id }) => custom_id === ref));
  if (!button) {
    const labels = buttons.map(({ label, emoji }) => label ?? emoji?.name).join(', ');
    throw new Unsendable(`There is no button "${ref}". The message has: ${labels || 'none'}.`);
  }
  if (button.disabled || !button.custom_id) throw new Unsendable(`The button "${ref}" is disabled or is a link.`);
  return { component_type: ComponentType.Button, custom_id: button.custom_id };
}

export function selectData(message: Message, picks: Selection[], ref: string | undefined, resolved: Resolved): object {
  const wanted = picks.map((pick) => (typeof pick === 'string' ? pick : pick.id));
  const menus = menusOf(message).filter((menu) =>
    ref === undefined ? wanted.every((pick) => valueIn(menu, pick)) : [menu.custom_id, menu.placeholder].includes(ref),
  );
  const [menu] = menus;
  if (!menu || menus.length > 1) throw new Unsendable(`${menus.length} menus match "${ref ?? wanted.join(', ')}".`);
  if (menu.disabled) throw new Unsendable('That menu is disabled.');
  const values = wanted.map((pick) => {
    const value = valueIn(menu, pick);
    if (value === undefined) throw new Unsendable(`The menu has no option "${pick}".`);
    if (menu.type === ComponentType.UserSelect) resolved.addUser(value);
    if (menu.type === ComponentType.ChannelSelect) resolved.addChannel(value, menu.channel_types);
    return value;
  });
  if (values.length < menu.min_values || values.length > menu.max_values || !distinct(values)) {
    throw new Unsendable(`Pick ${menu.min_values} to ${menu.max_values} different options.`);
  }
  return { component_type: menu.type, custom_id: menu.custom_id, values, resolved };
}

function valueIn(menu: Menu, pick: string): string | undefined {
  if (menu.type !== ComponentType.StringSelect) return /^\d+$/.test(pick) ? pick : undefined;
  return (menu.options.find(({ value }) => value === pick) ?? menu.options.find(({ label }) => label === pick))?.value;
}

/** Fields are named by label or custom id. */
export function submitData(modal: Modal, fields: Record<string, string>): object {
  const names = modal.components.flatMap(({ label, component }) => [label, component.custom_id]);
  const unknown = Object.keys(fields).find((name) => !names.includes(name));
  if (unknown) throw new Unsendable(`The form has no field "${unknown}".`);
  const components = modal.components.map(({ type, label, component: input }, index) => {
    const value = fields[input.custom_id] ?? fields[label] ?? input.value ?? '';
    const least = input.min_length || 1;
    const most = input.max_length ?? 4000;
    if ((value || input.required) && (characters(value) < least || characters(value) > most)) {
      throw new Unsendable(`"${label}" must be ${least} to ${most} characters long.`);
    }
    const component = { type: input.type, id: index * 2 + 2, custom_id: input.custom_id, value };
    return { type, id: index * 2 + 1, component };
  });
  return { custom_id: modal.custom_id, components };
}
