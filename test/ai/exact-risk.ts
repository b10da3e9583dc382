/**
 * Side 0's exact chance, worked out from the rules with none of the engine's code. An army here is a sorted list of
 * [type, health] pairs.
 */
export function exactOdds({ units, forces, first, attacks }) {
  const cycle = units.length * 2;
  const known = new Map();

  // The chance at each step of the cycle. Until something is hit the armies stay the same, so the steps form a loop:
  // chance[step] = onHit[step] + allMiss[step] * chance[step + 1].
  function chances(armies) {
    if (armies.some((army) => army.length === 0)) return Array(cycle).fill(armies[1].length === 0 ? 1 : 0);
    const key = armies.join('|');
    if (!known.has(key)) {
      const steps = Array.from({ length: cycle }, (_, step) => attack(armies, step));
      const from = (start) => {
        let [won, undecided] = [0, 1];
        for (const { onHit, allMiss } of [...steps.slice(start), ...steps.slice(0, start)]) {
          won += undecided * onHit;
          undecided *= allMiss;
        }
        return won / (1 - undecided);
      };
      known.set(
        key,
        steps.map((_, start) => from(start)),
      );
    }
    return known.get(key);
  }

  function attack(armies, step) {
    const side = (first + step) % 2;
    const type = Math.floor(step / 2);
    const dice = armies[side].filter(([unit]) => unit === type).length * units[type].dice;
    const [allMiss, ...hitChances] = binomial(dice, (7 - units[type].hitsOn) / 6);
    let onHit = 0;
    let defenders = [{ army: armies[1 - side], chance: 1 }];
    for (const hitChance of hitChances) {
      defenders = afterOneHit(defenders);
      for (const { army, chance } of defenders) {
        onHit += hitChance * chance * chances(armies.with(1 - side, army))[(step + 1) % cycle];
      }
    }
    return { onHit, allMiss };
  }

  const armies = forces.map(({ size, types, healths }) =>
    sorted(types.slice(0, size).map((type, place) => [type, healths[place]])),
  );
  return chances(armies)[attacks % cycle];
}

function sorted(army) {
  return army.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);
}

function afterOneHit(outcomes) {
  const merged = new Map();
  for (const { army, chance } of outcomes) {
    const wounded = army.map(([type, health], place) =>
      army.with(place, [type, health - 1]).filter(([, left]) => left > 0),
    );
    const results = army.length === 0 ? [army] : wounded.map(sorted);
    for (const result of results) {
      const before = merged.get(result.join())?.chance ?? 0;
      merged.set(result.join(), { army: result, chance: before + chance / results.length });
    }
  }
  return [...merged.values()];
}

/** The chance of each number of hits, from none up. */
function binomial(dice, chance) {
  if (dice === 0) return [1];
  const fewer = binomial(dice - 1, chance);
  return [...fewer, 0].map((same, hits) => same * (1 - chance) + (fewer[hits - 1] ?? 0) * chance);
}
