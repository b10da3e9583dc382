import { ButtonStyle } from 'discord.js';
import type { Species } from '../../engine/rules.js';
import type { Translator } from '../../i18n/translator.js';
import { controlId } from '../controls.js';
import { bold, isolated } from '../text.js';
import { button, buttonRows, type Card, COLOURS, MENU_SIZE, menuRows, pager, type View } from '../view.js';
import { shinyPicture } from './shiny-picture.js';

export function shinyMenuView(t: Translator, choices: Species[], wanted: number): View {
  const last = Math.ceil(choices.length / MENU_SIZE) - 1;
  const page = Math.min(wanted, last);
  const options = choices.slice(page * MENU_SIZE, (page + 1) * MENU_SIZE).map(({ name, line }) => ({
    label: isolated(t.species(name)),
    description: line.length > 1 ? line.map((form) => isolated(t.species(form))).join(' → ') : undefined,
    value: name,
  }));
  return {
    content: t('shiny-choose'),
    rows: [
      ...menuRows(controlId('shiny-pick'), t('shiny-placeholder', { page: page + 1, pages: last + 1 }), options),
      ...buttonRows(...pager(t, page, last, (to, via) => controlId('shiny-page', to, via))),
    ],
  };
}

export function shinyQuestionView(t: Translator, species: Species): View {
  return {
    card: card(t, species, t('shiny-question', { pokemon: bold(t.species(species.name)) })),
    rows: buttonRows(
      button(t('shiny-button'), controlId('shiny-make', species.name), ButtonStyle.Success),
      button(t('shiny-button-another'), controlId('shiny-page', 0, 'open')),
    ),
  };
}

export function madeShinyView(t: Translator, species: Species): View {
  return { card: card(t, species, t('shiny-made', { pokemon: bold(t.species(species.name)) })) };
}

function card(t: Translator, { line, type }: Species, description: string): Card {
  return { title: t('shiny-title'), description, colour: COLOURS.gold, scene: shinyPicture(t, { line, type }) };
}
