import type { Fault } from '../../model/reasons.js';
import { DamagedValueError, NewerFormatError, StoreUnavailableError } from '../../store/errors.js';

export function faultOf(error: unknown): Fault {
  if (error instanceof StoreUnavailableError) return 'store';
  if (error instanceof DamagedValueError) return 'damaged';
  return error instanceof NewerFormatError ? 'newer' : 'unknown';
}
