/** An error as one line for the terminal, with anything shaped like a password or a bot token taken out. */
export function failureLine(error: unknown): string {
  // A refused connection to a name with several addresses has no message of its own.
  const cause = error instanceof AggregateError && !error.message ? error.errors[0] : error;
  const message = cause instanceof Error ? cause.message : String(cause);
  if (message.startsWith('Could not locate the bindings file')) {
    return 'The SQLite driver was installed without its build script. Allow that script, and run: npm rebuild sqlite3';
  }
  return message
    .replace(/\s*[\r\n]\s*/g, ' ')
    .replace(/(:\/\/[^\s:/@]*:)\S*@/g, (login, user: string) => (login === '://USER:PASSWORD@' ? login : `${user}***@`))
    .replace(/(password=)[^\s&]+/gi, '$1***')
    .replace(/[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}/g, '***')
    .trim();
}
