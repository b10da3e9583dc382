import { chosenLanguages } from '../../store/tables/language.js';
import type { PlayerAction } from '../core/action.js';

/** With no language, the caller goes back to their client's. */
export async function chooseLanguage({ transaction, member }: PlayerAction, language?: string): Promise<void> {
  if (language === undefined) transaction.delete(chosenLanguages, member.id);
  else transaction.set(chosenLanguages, member.id, language);
}
