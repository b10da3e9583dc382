import type { Sent } from './request-body.js';

export interface Call extends Sent {
  /** The values of the route's `{placeholders}`, in order. */
  params: [string, string, string];
  query: string;
}

/** Returns the response's body, or nothing for a 204. */
export type Handler = (call: Call) => object | void;

/** Keyed by method and path, spelt as in Discord's OpenAPI description. */
export type Routes = Record<string, Handler>;
