export const NOT_AN_EMAIL = 'Write an email address such as name@example.org.';

/** What is wrong with a typed address, if anything. */
export function emailFault(email: string): string | undefined {
  const domain = /^[^\s@"]{1,64}@([^\s@]+)$/u.exec(email)?.[1];
  if (!domain) return NOT_AN_EMAIL;
  if (!/\.[^.]{2,}/u.test(domain))
    return 'That email address is missing its ending, such as .com or .org.';
  return domain.split('.').every((part) => /^[\p{L}\p{M}\p{N}-]+$/u.test(part))
    ? undefined
    : NOT_AN_EMAIL;
}
