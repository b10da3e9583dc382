import type { APIApplicationCommandOptionChoice } from 'discord.js';
import { priceOf, rankedBudget } from '../engine/budget.js';
import { formName, newPokemon, toFighter } from '../engine/pokemon.js';
import type { Pack, Species } from '../engine/rules.js';
import { statLine } from './figures.js';
import { typeColour } from './pictures/colours.js';
import { teamScene } from './team.js';
import { bold, clip, lines, literal, shownHp } from './text.js';
import { field, type View } from './view.js';

export function dexView(pack: Pack, species: Species): View {
  const { types, effectiveness } = pack.chart;
  const own = types.indexOf(species.type);
  const formsLeft = Math.min(species.line.length - species.line.indexOf(species.name), pack.rules.maxLevel);
  const forms = Array.from({ length: formsLeft }, (_, index) => newPokemon(species, index + 1));
  const stats = forms.map((pokemon) => {
    const fighter = toFighter(pokemon, pack.rules);
    return `${bold(formName(fighter))} · Lv ${fighter.level} · ${shownHp(fighter.maxHp)} HP\n-# ${statLine(fighter)}`;
  });
  return {
    card: {
      title: `📖 ${literal(species.name)} · ${literal(species.type)}`,
      description: lines(
        species.line.length > 1 ? `Line: ${species.line.map(literal).join(' → ')}` : 'It does not evolve.',
        ...stats,
        `Ranked price: **${priceOf(species)}** of ${rankedBudget(pack)} points`,
      ),
      colour: typeColour(species.type),
      fields: [
        field('Damage it deals', matchups(types, effectiveness[own]!), true),
        field(
          'Damage it takes',
          matchups(
            types,
            effectiveness.map((row) => row[own]!),
          ),
          true,
        ),
      ],
      footer: 'Each knockout is a level, and each level an evolution until the line ends.',
      scene: teamScene(pack, { team: forms.slice(0, 3), pokedex: [] }),
    },
  };
}

/** An autocomplete choice. `pointsLeft` is given for a ranked team. */
export function speciesChoice(
  species: Species,
  form: string,
  pointsLeft?: number,
): APIApplicationCommandOptionChoice<string> {
  const left = pointsLeft === undefined ? undefined : pointsLeft - priceOf(species);
  const price = left === undefined ? '' : ` · ${priceOf(species)} pts (${left < 0 ? `${-left} over` : `${left} left`})`;
  const label = form === species.name ? form : `${species.name} → ${form}`;
  return { name: clip(`${label} · ${species.type}${price}`, 100), value: species.name };
}

function matchups(types: string[], factors: number[]): string {
  const unusual = [...new Set(factors)].filter((factor) => factor !== 1).sort((one, other) => other - one);
  const rows = unusual.map(
    (factor) =>
      `**×${factor}** ${types
        .filter((_, index) => factors[index] === factor)
        .map(literal)
        .join(', ')}`,
  );
  return lines(...rows) || 'The same for every type';
}
