import { buttonsOf, type Message } from '../src/playground/stand-in/stand-in.js';

// Buttons by the control that they work, for tests, benchmarks and the chaos run to press in any language.

export const ACCEPT = /^(answer|take):\w+:accept$/;
export const EVEN_MATCH = /^(answer|take):\w+:even$/;
export const DECLINE = /^answer:\w+:decline$/;
export const CANCEL = /^answer:\w+:cancel$/;
export const REMATCH = /^rematch:/;

export const PICK = /^duel-pick:/;
/** In any sealed picker. */
export const RANDOM_LINE = /:random:\d*$/;
export const SEAL = /:seal:\d*$/;
export const DUEL_AGAIN = /^duel-again:/;
export const SEND_AS_DUEL = /^duel-send:/;

export const ATTACK = /^move:\w+:\d+:A$/;
export const SPECIAL = /^move:\w+:\d+:S$/;
export const SKIP = /^move:\w+:\d+:skip$/;
export const AUTO = /^move:\w+:\d+:auto$/;
export const DETAILS = /^details:/;
export const FORFEIT = /^forfeit:/;
export const CONCEDE = /^concede:/;
export const DISMISS = /^dismiss$/;

export const LOG = /^log:.*:open$/;
export const REPLAY = /^replay:.*:open$/;
export const REVIEW = /^review:/;
export const RETRY = /^retry:/;

export const FIRST = /:first$/;
export const PREVIOUS = /:back$/;
export const NEXT = /:next$/;
export const LAST = /:last$/;
export const MY_PLACE = /^ladder:.*:mine$/;

/** The next battle of a run that goes on. */
export const CLIMB = /^climb:.*:false:(true|false)$/;
export const CLIMB_BY_TURNS = /^climb:.*:false:false$/;
/** The first battle of another run, once this one is over. */
export const NEW_RUN = /^climb:.*:true:(true|false)$/;
export const QUIT_RUN = /^quit:/;
export const RESTART_RUN = /^restart:/;

export const ROLL = /^roll:/;
export const PUZZLE = /^puzzle($|-of:)/;
export const SHARE = /^share:/;
export const ERASE = /^erase$/;

export const JOIN = /^enter:/;
export const LEAVE = /^withdraw:/;
export const PLAY = /^check-in:/;
export const STANDINGS = /^standings:.*:open$/;
export const CALL_OFF = /^call-off:/;

export const SAVE_TEAM = /^team:save:/;
export const RANDOM_TEAM = /^team:random:/;
export const CLEAR_TEAM = /^team:clear:/;

/** Counted from 1, as players see them. */
export function army(number: number): RegExp {
  return new RegExp(`^draft:\\w+:\\d+:${number - 1}$`);
}

export function buttonFor(message: Message | undefined, control: RegExp): ReturnType<typeof buttonsOf>[0] | undefined {
  return message && buttonsOf(message).find(({ custom_id }) => control.test(custom_id ?? ''));
}

/** Whether the button is there, and can be pressed. */
export function offers(message: Message | undefined, control: RegExp): boolean {
  const button = buttonFor(message, control);
  return button !== undefined && !button.disabled;
}

/** The turn that a battle's message asks for, if it asks for one. */
export function turnOn(message: Message | undefined): number | undefined {
  const turn = buttonFor(message, ATTACK)?.custom_id?.split(':')[2];
  return turn === undefined ? undefined : Number(turn);
}

/** Whether a message shows the end of a battle or a Risk match. */
export function hasEnded(message: Message | undefined): boolean {
  return offers(message, LOG) && ![ATTACK, ROLL].some((control) => offers(message, control));
}
