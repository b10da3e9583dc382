import { z } from 'zod';

/** Discord counts code points, where JavaScript counts UTF-16 units. */
export function characters(value: string | null | undefined): number {
  return value ? value.length - (value.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0) : 0;
}

export function text(least: number, most: number): z.ZodString {
  const fits = (value: string): boolean =>
    value.trim().length >= least && (value.length <= most || characters(value) <= most);
  return z.string().refine(fits, `Must be between ${least} and ${most} in length`);
}

export function distinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function sum<T>(items: readonly T[] | null | undefined, size: (item: T) => number): number {
  return items?.reduce((total, item) => total + size(item), 0) ?? 0;
}

export const id = z.string().regex(/^\d{1,20}$/, 'Must be a snowflake');
