declare module 'edmonds-blossom-fixed' {
  /** The matching of greatest weight, as each vertex's mate, or -1 where it has none. */
  export default function blossom(edges: [number, number, number][], maxCardinality?: boolean): number[];
}
