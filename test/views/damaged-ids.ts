import fc from 'fast-check';

const ODD_PARTS = ['', '0', '-1', '1.5', '1e3', '9999999', '99999999', 'NaN', 'true', '__proto__', 'constructor', ' 1'];

/** Real button ids with a part replaced, dropped or added, which get further than noise does. */
export function damagedIds(ids: string[]): fc.Arbitrary<string> {
  const part = fc.oneof(
    fc.constantFrom(...ODD_PARTS),
    fc.constantFrom(...ids.flatMap((id) => id.split(':'))),
    fc.string({ unit: 'grapheme', maxLength: 8 }),
  );
  return fc
    .tuple(fc.constantFrom(...ids), fc.nat(), fc.constantFrom(0, 1, 1, 1), fc.option(part))
    .map(([id, at, removed, added]) => {
      const parts = id.split(':');
      return parts.toSpliced(at % parts.length, removed, ...(added === null ? [] : [added])).join(':');
    })
    .filter((id) => id.length > 0 && id.length <= 100 && !ids.includes(id));
}
