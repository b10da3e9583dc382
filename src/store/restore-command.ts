/** To be pasted into a shell. In a clone, only npx finds `tallgrass`. */
export function restoreCommand(file: string, { force = false } = {}): string {
  return `npx tallgrass restore ${force ? '--force ' : ''}${quoted(file)}`;
}

function quoted(path: string): string {
  if (/^[\w/:.-]+$/.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}
