import { ButtonStyle } from 'discord.js';
import { ATTACK } from '../../../engine/turn.js';
import type { Translator } from '../../../i18n/translator.js';
import { type BattleOf, currentTurn } from '../../../model/battle.js';
import { controlId } from '../../../views/controls.js';
import type { ModeView } from '../../../views/mode-view.js';
import { button } from '../../../views/view.js';
import { type Lesson, lessonNumber, LESSONS } from '../model/purpose.js';
import { duelLessonButton } from './course.js';

export const lessonBattle: ModeView<BattleOf<'lesson'>> = {
  title: (t, { purpose: { lesson } }) =>
    t('lesson-title', { number: lessonNumber(lesson), count: LESSONS.length, name: t(`lesson-${lesson}-name`) }),
  teaches: true,
  foeChoice: () => ATTACK,
  brief: (t, { purpose }) => `💡 ${t(`lesson-${purpose.lesson}-brief`, namesOf(t))}`,

  buttons(t, game) {
    const [{ lesson }, turn] = [game.purpose, currentTurn(game)];
    return [
      ...(lesson === 'auto' ? [button(t('battle-button-auto'), controlId('move', game.id, turn, 'auto'))] : []),
      button(t('lesson-button-restart'), controlId('lesson', lesson)),
    ];
  },

  ending(t, { purpose: { lesson } }, { winner }) {
    const open = (label: string, which: Lesson) => button(label, controlId('lesson', which), ButtonStyle.Primary);
    if (winner !== 0) {
      return {
        text: `💡 ${t(`lesson-${lesson}-lost`, namesOf(t))}`,
        buttons: [open(t('lesson-button-again'), lesson)],
      };
    }
    const next = LESSONS[lessonNumber(lesson)];
    return {
      text: `💡 ${t(`lesson-${lesson}-won`, namesOf(t))}`,
      buttons: [
        next
          ? open(t('lesson-button-next'), next)
          : button(t('lesson-button-practice'), controlId('practice', 'easy', 'rotate', 'hp'), ButtonStyle.Primary),
        ...(next ? [] : [duelLessonButton(t)]),
      ],
    };
  },
};

type Cast = 'eevee' | 'rattata' | 'bulbasaur' | 'squirtle' | 'psyduck' | 'magikarp';

/** The Pokémon that the lessons speak of, as their reader knows them. */
function namesOf(t: Translator): Record<Cast, string> {
  return {
    eevee: t.species('Eevee'),
    rattata: t.species('Rattata'),
    bulbasaur: t.species('Bulbasaur'),
    squirtle: t.species('Squirtle'),
    psyduck: t.species('Psyduck'),
    magikarp: t.species('Magikarp'),
  };
}
