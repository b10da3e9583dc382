import { waysToType } from '../../scripts/typing.js';
import { MODES } from '../../src/cli/modes.js';
import { type Party, playOut } from './party.js';

/** What `test/modes/<mode>/tour.ts` may export. */
interface ModeStops {
  tour: (party: Party) => Promise<void>;
  /** Runs once every mode has been played and the clock has moved on by a week. */
  nextWeek?: (party: Party) => Promise<void>;
}

const files = import.meta.glob<ModeStops>('../modes/*/tour.ts', { eager: true });

/** A mode with no stop of its own has each of its commands typed, and whatever that starts played out. */
export const MODE_STOPS: ModeStops[] = Object.entries(MODES).map(([name, { commands }]) => ({
  async tour(party) {
    const { tourist, one, two } = party;
    for (const { name, options } of waysToType(commands))
      await playOut(party, [one], await tourist.run(one, name, options(two)));
  },
  ...files[`../modes/${name}/tour.ts`],
}));
