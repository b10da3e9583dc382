import type { APIApplicationCommandOptionChoice } from 'discord.js';
import { priceOf, rankedBudget } from '../engine/budget.js';
import { newPokemon, toFighter } from '../engine/pokemon.js';
import type { Pack, Species } from '../engine/rules.js';
import type { Translator } from '../i18n/translator.js';
import { nameKey } from '../pack/spelling.js';
import { fighterName, hpText, statLine, typeLabel } from './figures.js';
import { typeColour } from './pictures/colours.js';
import { teamScene } from './players/team.js';
import { bold, clip, dotted, isolated, lines, literal, small } from './text.js';
import { field, type View } from './view.js';

export function dexView(t: Translator, pack: Pack, species: Species): View {
  const { types, effectiveness } = pack.chart;
  const own = types.indexOf(species.type);
  const formsLeft = Math.min(species.line.length - species.line.indexOf(species.name), pack.rules.maxLevel);
  const forms = Array.from({ length: formsLeft }, (_, index) => newPokemon(species, index + 1));
  const stats = forms.flatMap((pokemon) => {
    const fighter = toFighter(pokemon, pack.rules);
    return [
      dotted(bold(fighterName(t, fighter)), t('stat-level', { level: fighter.level }), hpText(t, fighter.maxHp)),
      small(statLine(t, fighter)),
    ];
  });
  const line = species.line.map((form) => literal(t.species(form)));
  const isTranslated = species.line.some((form) => nameKey(t.species(form)) !== nameKey(form));
  const taken = effectiveness.map((row) => row[own]!);
  return {
    card: {
      title: `📖 ${dotted(literal(t.species(species.name)), typeLabel(t, species.type))}`,
      description: lines(
        line.length > 1 ? t('dex-line', { forms: line.join(' → ') }) : t('dex-no-line'),
        isTranslated && small(t('dex-english', { forms: species.line.map(literal).join(' → ') })),
        ...stats,
        t('dex-price', { price: priceOf(species), budget: rankedBudget(pack) }),
      ),
      colour: typeColour(species.type),
      fields: [
        field(t('dex-deals'), matchups(t, types, effectiveness[own]!), true),
        field(t('dex-takes'), matchups(t, types, taken), true),
      ],
      footer: t('dex-footer'),
      scene: teamScene(t, pack, { team: forms.slice(0, 3), pokedex: [] }),
    },
  };
}

/** An autocomplete choice. `pointsLeft` is given for a ranked team. */
export function speciesChoice(
  t: Translator,
  species: Species,
  form: string,
  pointsLeft?: number,
): APIApplicationCommandOptionChoice<string> {
  const label = [...new Set([species.name, form])].map((name) => isolated(t.species(name))).join(' → ');
  const cost = pointsLeft !== undefined && priceNote(t, priceOf(species), pointsLeft);
  return { name: clip(dotted(label, isolated(t.type(species.type)), cost), 100), value: species.name };
}

function priceNote(t: Translator, price: number, pointsLeft: number): string {
  const left = pointsLeft - price;
  return left < 0 ? t('dex-points-over', { price, over: -left }) : t('dex-points-left', { price, left });
}

function matchups(t: Translator, types: string[], factors: number[]): string {
  const unusual = [...new Set(factors)].filter((factor) => factor !== 1).sort((one, other) => other - one);
  const rows = unusual.map((factor) => {
    const names = types.filter((_, index) => factors[index] === factor).map((type) => typeLabel(t, type));
    return `**×${t.number(factor)}** ${t.list(names, 'commas')}`;
  });
  return lines(...rows) || t('dex-neutral');
}
