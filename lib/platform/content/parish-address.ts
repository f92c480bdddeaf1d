import type { Parish } from './parishes';

/** On one line, with its town unless the address has that already. */
export function fullAddress({ address = '', place = '' }: Parish): string {
  const town = address.includes(place) ? '' : place;
  return [...address.split(/\s*\n\s*/), town].filter(Boolean).join(', ');
}

/** The owner's own link, or else a search for the address. */
export function mapLink(parish: Parish): string | undefined {
  if (parish.mapUrl || !parish.address) return parish.mapUrl;
  const search = new URLSearchParams({ api: '1', query: fullAddress(parish) });
  return `https://www.google.com/maps/search/?${search}`;
}
