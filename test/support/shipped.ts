import { COMMANDS } from '../../src/cli/modes.js';
import { commandDefinitions } from '../../src/discord/connection/definitions.js';
import { loadPack } from '../../src/pack/load.js';

let prepared;

/** The shipped pack and its commands. Making them is most of what a start costs, so worlds share one frozen copy. */
export function shipped() {
  if (prepared) return prepared;
  const pack = frozen(loadPack());
  return (prepared = { pack, definitions: frozen(commandDefinitions(COMMANDS, pack)) });
}

function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}
