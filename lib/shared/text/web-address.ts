const HOST = /^([\w-]+\.)+[\w-]+\.?$/;

/** An http or https address from what someone typed, or null if it is anything else. */
export function webAddress(typed: string): string | null {
  const text = typed.trim();
  if (/[\s\p{Cc}]|^\/(?!\/)/u.test(text)) return null;
  // In "example.org:8080" the part before the colon is not a scheme.
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i.test(text);
  try {
    const url = new URL(hasScheme ? text : `https://${text}`);
    const web = url.protocol === 'https:' || url.protocol === 'http:';
    const named = HOST.test(url.hostname) && !url.username && !url.password;
    // The parser reads any number, such as a telephone's, as an IP address.
    const misread =
      /^[\d.]+$/.test(url.hostname) && !text.includes(url.hostname);
    return web && named && !misread ? url.href : null;
  } catch {
    return null;
  }
}

/** An address without the parts that nobody says aloud. */
export function shortAddress(address: string): string {
  return address.replace(/^https?:\/\//, '').replace(/\/$/, '');
}

export function mailLink(email: string, subject?: string): string {
  const address = encodeURIComponent(email.toWellFormed()).replace('%40', '@');
  return `mailto:${address}${subject ? `?subject=${encodeURIComponent(subject)}` : ''}`;
}
