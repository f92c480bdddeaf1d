import { webAddress } from '@/lib/shared/text/web-address';

/** Google Docs and Outlook send every link through themselves. */
const REDIRECT =
  /^https?:\/\/(?:(?:www\.)?google\.com\/url|[\w.]+\.safelinks\.protection\.outlook\.com\/)\?([^#]*)/i;

/** The address if it leads to a web page, a mailbox or a telephone, and otherwise null. */
export function safeAddress(href: unknown): string | null {
  const given = String(href ?? '').trim();
  const query = new URLSearchParams(REDIRECT.exec(given)?.[1]);
  const address = (query.get('q') ?? query.get('url') ?? given)
    .replace(/[\t\n\r]/g, '')
    .replace(/^(?=\/\/)/, 'https:')
    .replace(/^(?=www\.)/i, 'https://')
    .replace(/\s/g, encodeURIComponent);
  if (/\p{Cc}/u.test(address)) return null;
  if (/^(mailto:.|tel:.|\/(?![/\\]))/i.test(address)) return address;
  return /^https?:\/\//i.test(address) && webAddress(address) ? address : null;
}

/** Where a person would go to see what a frame shows. */
export function pageOfEmbed(address: string): string {
  const youTube =
    /^https?:\/\/(?:www\.)?youtube(?:-nocookie)?\.com\/(?:embed|v)\/(?!videoseries)([\w-]{11})(?:.*[?&]start=(\d+))?/.exec(
      address,
    );
  if (youTube)
    return `https://www.youtube.com/watch?v=${youTube[1]}${youTube[2] ? `&t=${youTube[2]}` : ''}`;
  const vimeo =
    /^https?:\/\/player\.vimeo\.com\/video\/(\d+)(?:.*[?&]h=(\w+))?/.exec(
      address,
    );
  return vimeo
    ? `https://vimeo.com/${vimeo[1]}${vimeo[2] ? `/${vimeo[2]}` : ''}`
    : address;
}
