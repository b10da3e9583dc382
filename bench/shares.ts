export function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

/** The share of ones among ones and zeros, with its 95% interval. */
export function shareText(outcomes: readonly number[]): string {
  const share = mean(outcomes);
  const margin = 1.96 * Math.sqrt((share * (1 - share)) / outcomes.length);
  return `${(share * 100).toFixed(1)}% ± ${(margin * 100).toFixed(1)}`;
}
