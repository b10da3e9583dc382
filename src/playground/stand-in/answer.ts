import type { Choice } from './command-rules.js';
import type { Modal } from './component-rules.js';
import type { Message } from './message.js';

export type CallbackType = 'reply' | 'deferReply' | 'deferUpdate' | 'update' | 'choices' | 'modal';

export interface OpenModal extends Modal {
  /** The message whose component opened it. */
  source?: Message;
}

/** What came of something a member did. */
export interface Answer {
  interactionId: string;
  /** The bot's callback, named as discord.js names it, or `none` if the deadline passed without one. */
  type: CallbackType | 'none';
  /** The reply, or the updated message, as it stood when the answer was complete. */
  message?: Message;
  /** The content and embeds of that message, as plain text. */
  text: string;
  private: boolean;
  pinged: string[];
  /** From sending the interaction to its acknowledgement; infinite if none came. */
  latencyMs: number;
  /** Grows as follow-ups arrive. */
  followUps: Message[];
  choices?: Choice[];
  modal?: OpenModal;
}
