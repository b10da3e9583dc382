/**
 * What the id of each button and menu carries, by the control's name. Every file in `commands/` adds its own, so a view
 * builds ids that the compiler checks, and imports no handler.
 */
export interface Controls {}

/** Which of a pager's buttons this is. It keeps their ids apart when two lead to the same page. */
export const VIAS = ['open', 'first', 'back', 'next', 'last', 'mine'] as const;

export type Via = (typeof VIAS)[number];
export type ControlArguments<N extends keyof Controls> = Controls[N];

/** `<name>:<argument>:…` */
export function controlId<N extends keyof Controls>(name: N, ...values: Controls[N]): string {
  return [name, ...values].join(':');
}
