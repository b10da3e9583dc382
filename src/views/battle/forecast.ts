import type { Battle } from '../../engine/battle.js';
import { forecast } from '../../engine/forecast.js';
import { opposite, SIDES } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import { fighterName, typeLabel } from '../figures.js';
import { bold, dotted, MARKS } from '../text.js';

/** The coming turn if both attack, in the order of its blows, and then what Special would change. */
export function forecastLines(t: Translator, battle: Battle): string[] {
  const { first, blows, faints, relief } = forecast(battle);
  const order = first === 1 ? SIDES.toReversed() : SIDES;
  const strikes = order.flatMap((side) => {
    const blow = blows[side];
    if (!blow) return [];
    const timing = first === null ? 'together' : first === side ? 'first' : 'second';
    return dotted(
      t('forecast-blow', { mark: MARKS[side], timing, damage: blow.hpLost }),
      blow.effectiveness !== 1 && `×${t.number(blow.effectiveness)}`,
      faints[opposite(side)] && t(blow.knocksOut ? 'forecast-knockout' : 'forecast-worn-out'),
    );
  });
  const reliefs = SIDES.flatMap((side) => {
    const next = relief[side];
    return next ? `${MARKS[side]} ${bold(fighterName(t, next))} (${typeLabel(t, next.species.type)})` : [];
  });
  return [
    t('forecast-heading'),
    ...strikes,
    reliefs.length > 0 ? t('forecast-relief', { fighters: t.list(reliefs, 'or') }) : t('forecast-no-relief'),
  ];
}
