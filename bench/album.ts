import { startBattle, toContender } from '../src/engine/battle.js';
import { lookAlike } from '../src/engine/look-alike.js';
import { newPokemon, type Pokemon } from '../src/engine/pokemon.js';
import { type Random, sample, seededRandom } from '../src/engine/random.js';
import { battleRules, type Pack } from '../src/engine/rules.js';
import { playOut } from '../src/engine/turn.js';
import { addForms, type Album, CATCHES_A_DAY, slotsOf, yetToEvolve } from '../src/modes/album/model/album.js';
import { catchable, evolvedForms } from '../src/modes/album/model/catches.js';
import { loadPack } from '../src/pack/load.js';

const PLAYERS = 200;
const BATTLES_A_DAY = [3, 5, 8, 15];
const MOST_DAYS = 1000;

/** Prints how many days the album takes, by how much its owner plays. */
export async function benchAlbum(): Promise<void> {
  const pack = loadPack();
  const all = slotsOf(pack, { forms: [] }).length;
  console.log(
    `| Battles a day | Days to half | To 90% | To all ${all} | 10th to 90th percentile |\n|---|---|---|---|---|`,
  );
  for (const battles of BATTLES_A_DAY) {
    const players = Array.from({ length: PLAYERS }, (_, player) =>
      fillAlbum(pack, all, battles, seededRandom('album benchmark', `${battles}/${player}`)),
    );
    const daysTo = (share: number, percentile = 0.5): number =>
      players
        .map((sizes) => sizes.findIndex((size) => size >= all * share) + 1 || Infinity)
        .sort((one, other) => one - other)[Math.floor(PLAYERS * percentile)]!;
    console.log(
      `| ${battles} | ${daysTo(0.5)} | ${daysTo(0.9)} | ${daysTo(1)} | ${daysTo(1, 0.1)} to ${daysTo(1, 0.9)} |`,
    );
  }
}

/** The album's size after each day of practice, with a team of whatever has yet to evolve and others at random. */
function fillAlbum(pack: Pack, all: number, battles: number, random: Random): number[] {
  const album: Album = { forms: [] };
  const raised = new Map<string, Pokemon>();
  const { chart } = pack;
  const rules = battleRules(pack.rules);
  const sizes: number[] = [];
  while (album.forms.length < all && sizes.length < MOST_DAYS) {
    const picks = new Set([...yetToEvolve(pack, album), ...sample(random, pack.species, rules.teamLimit)]);
    const lineUp = [...picks].slice(0, rules.teamLimit);
    let catches = CATCHES_A_DAY;
    for (let played = 0; played < battles; played++) {
      const team = lineUp.map((species) => raised.get(species.name) ?? newPokemon(species));
      const foe = lookAlike(pack, { levels: team.map(({ level }) => level) }, random);
      const own = { team, pokedex: [...new Set(lineUp.map(({ type }) => type))] };
      const battle = startBattle({ mode: 'rotate', criterion: 'hp', rules, chart, sides: [own, foe] });
      const winner = playOut(battle);
      for (const pokemon of toContender(battle.sides[0], chart).team) raised.set(pokemon.species.name, pokemon);
      addForms(pack, album, evolvedForms(album, battle.sides[0].team));
      const caught = winner === 0 ? catchable(pack, album, foe).slice(0, catches) : [];
      addForms(
        pack,
        album,
        caught.map(({ species }) => species.name),
      );
      catches -= caught.length;
    }
    sizes.push(album.forms.length);
  }
  return sizes;
}
