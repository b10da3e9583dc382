import type { Battle } from '../../engine/battle.js';
import { forecast } from '../../engine/forecast.js';
import { opposite, SIDES } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import { fighterName, typeLabel } from '../figures.js';
import { bold, dotted, literal, MARKS, unbroken } from '../text.js';

/** The coming turn if both attack, in the order of its blows, and then what Special would change. */
export function forecastLines(t: Translator, battle: Battle): string[] {
  const { first, blows, faints, relief } = forecast(battle);
  const order = first === 1 ? SIDES.toReversed() : SIDES;
  const strikes = order.flatMap((side) => {
    const blow = blows[side];
    if (!blow) return [];
    const pokemon = `${MARKS[side]} ${literal(fighterName(t, battle.sides[side].line[0]!))}`;
    const timing = first === null ? 'together' : first === side ? 'first' : 'second';
    return dotted(
      t('forecast-blow', { pokemon, timing, damage: blow.hpLost }),
      blow.effectiveness !== 1 && `×${t.number(blow.effectiveness)}`,
      faints[opposite(side)] && t(blow.knocksOut ? 'forecast-knockout' : 'forecast-worn-out'),
    );
  });
  const reliefs = SIDES.flatMap((side) => {
    const next = relief[side];
    return next ? unbroken(`${MARKS[side]} ${bold(fighterName(t, next))} (${typeLabel(t, next.species.type)})`) : [];
  });
  return [
    t('forecast-heading'),
    ...strikes,
    reliefs.length > 0 ? t('forecast-relief', { fighters: dotted(...reliefs) }) : t('forecast-no-relief'),
  ];
}
