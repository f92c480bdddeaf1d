import { decodeSegment } from '@/lib/shared/routes';

/** Where next.config.mjs sends `/?p=123`. Imported posts link to one another here too, by their keys. */
export const movedPath = (name: string): string => `/moved/${name}`;

/** A path as old addresses are compared: decoded, in lower case, and with no slash at its end. */
export function plainPath(path: string): string {
  const segments = path.split('/').filter(Boolean).map(decodeSegment);
  return `/${segments.join('/')}`.toWellFormed().toLowerCase().normalize('NFC');
}

/** Null unless it is an address on the web. */
export function webUrl(address: string, base?: string): URL | null {
  try {
    const url = new URL(address, base || undefined);
    return /^https?:$/.test(url.protocol) ? url : null;
  } catch {
    return null;
  }
}

export const hostOf = ({ host }: URL): string => host.replace(/^www\./, '');

/** The path under which this site knows an address of the old one. */
export function oldPath(url: URL): string {
  const number = url.searchParams.get('p') ?? url.searchParams.get('page_id');
  return number ? movedPath(number) : plainPath(url.pathname);
}
