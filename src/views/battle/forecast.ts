import type { Battle } from '../../engine/battle.js';
import { type Forecast, forecast } from '../../engine/forecast.js';
import { opposite, type Side, SIDES } from '../../engine/sides.js';
import { ATTACK, type Choice, fighterAfter, SPECIAL } from '../../engine/turn.js';
import type { Translator } from '../../i18n/translator.js';
import { fighterName, typeLabel } from '../figures.js';
import { bold, dotted, literal, MARKS, unbroken } from '../text.js';

/**
 * The coming turn in the order of its blows, and then what Special would change. Both sides are taken to attack, unless
 * the mode has told side 0 what its foe will choose.
 */
export function forecastLines(t: Translator, battle: Battle, foeChoice?: Choice): string[] {
  const coming = forecast(battle, [ATTACK, foeChoice ?? ATTACK]);
  const { first, relief } = coming;
  const foeSwitches = foeChoice === SPECIAL;
  const strikes = (first === 1 ? SIDES.toReversed() : SIDES).flatMap((side) => {
    const damage = coming.blows[side]?.hpLost;
    if (damage === undefined) return [];
    const pokemon = `${MARKS[side]} ${literal(fighterName(t, battle.sides[side].line[0]!))}`;
    const timing = first === null ? 'together' : first === side ? 'first' : 'second';
    const blow = foeSwitches
      ? t('forecast-free-blow', { pokemon, foe: literal(fighterName(t, fighterAfter(battle, 1, SPECIAL))), damage })
      : t('forecast-blow', { pokemon, timing, damage });
    return dotted(blow, ...effects(t, coming, side));
  });
  const reliefs = SIDES.flatMap((side) => {
    const next = relief[side];
    if (!next || (foeChoice && side === 1)) return [];
    return unbroken(`${MARKS[side]} ${bold(fighterName(t, next))} (${typeLabel(t, next.species.type)})`);
  });
  return [
    foeChoice ? t('forecast-heading-known', { choice: foeSwitches ? 'special' : 'attack' }) : t('forecast-heading'),
    ...strikes,
    reliefs.length > 0 ? t('forecast-relief', { fighters: dotted(...reliefs) }) : t('forecast-no-relief'),
  ];
}

function effects(t: Translator, { blows, faints }: Forecast, side: Side): (string | false)[] {
  const { effectiveness, knocksOut } = blows[side]!;
  return [
    effectiveness !== 1 && `×${t.number(effectiveness)}`,
    faints[opposite(side)] && t(knocksOut ? 'forecast-knockout' : 'forecast-worn-out'),
  ];
}
