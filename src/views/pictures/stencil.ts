import { Path2D } from '@napi-rs/canvas';

/** The outline of every cell that holds the mark, one unit to a cell. */
export function stencil(rows: readonly string[], mark = '#'): Path2D {
  const path = new Path2D();
  rows.forEach((row, y) => {
    for (const run of row.matchAll(new RegExp(`${mark}+`, 'g'))) path.rect(run.index, y, run[0].length, 1);
  });
  return path;
}
