import { codeOf, oneLine } from '../errors.js';

const UNKNOWN_AUTHORITY =
  "has a certificate from an authority that is not trusted here: save your provider's CA certificate as a PEM file, " +
  'and add sslrootcert=/path/to/ca.pem to the options in DATABASE_URL';
const TROUBLES: Record<string, string> = {
  SELF_SIGNED_CERT_IN_CHAIN: UNKNOWN_AUTHORITY,
  DEPTH_ZERO_SELF_SIGNED_CERT: UNKNOWN_AUTHORITY,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNKNOWN_AUTHORITY,
  UNABLE_TO_GET_ISSUER_CERT: UNKNOWN_AUTHORITY,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: UNKNOWN_AUTHORITY,
  CERT_SIGNATURE_FAILURE: UNKNOWN_AUTHORITY,
  CERT_HAS_EXPIRED:
    "has a certificate that has expired: renew it or the one in sslrootcert, and check this host's clock",
  CERT_NOT_YET_VALID: "has a certificate that is not valid yet: check this host's clock",
  ERR_TLS_CERT_ALTNAME_INVALID:
    'has a certificate for another host name: in DATABASE_URL, use the name that the certificate was issued for',
};

/** What went wrong with TLS and how to mend it, worded to follow "PostgreSQL". */
export function tlsTrouble(error: unknown): string | undefined {
  const [code, message] = [codeOf(error), oneLine(error)];
  // The only files that the driver opens are those that the URL names.
  if (error instanceof Error && 'syscall' in error && (error.syscall === 'open' || code === 'EISDIR')) {
    return `was given a certificate file that cannot be read (${message}): check sslrootcert, sslcert and sslkey in DATABASE_URL`;
  }
  if (message.includes('does not support SSL')) {
    return 'does not offer TLS: turn ssl on in the server or, on a network that you trust, take sslmode out of DATABASE_URL';
  }
  if (code === '28000' && /no encryption|SSL off/.test(message)) {
    return 'refused a connection without TLS: add sslmode=verify-full to the options in DATABASE_URL, or allow this host in pg_hba.conf';
  }
  return TROUBLES[code];
}

/**
 * pg 8 checks the certificate in full for `prefer`, `require` and `verify-ca`, and warns that pg 9 will not. Asking for
 * `verify-full` keeps the check through an upgrade. `sslrootcert=system` is psql's name for what pg does by default.
 */
export function withVerifiedTls(url: string): string {
  const [address, query] = url.split(/\?(.*)/s);
  if (query === undefined) return url;
  const options = query.split('&');
  const verify = 'sslmode=verify-full';
  const isWeak = (option: string): boolean =>
    /^sslmode=(prefer|require|verify-ca)$/.test(option) && !options.includes('uselibpqcompat=true');
  return `${address}?${options.map((option) => (isWeak(option) || option === 'sslrootcert=system' ? verify : option)).join('&')}`;
}
