import { DamagedValueError } from '../../store/errors.js';
import type { Action } from './action.js';

/** For a record met in passing: a damaged one is reported and kept, and holds nobody else up. */
export async function unlessDamaged<T>({ report }: Pick<Action, 'report'>, read: Promise<T>): Promise<T | undefined> {
  try {
    return await read;
  } catch (error) {
    if (!(error instanceof DamagedValueError)) throw error;
    report(error);
    return undefined;
  }
}
