import { webAddress } from '@/lib/shared/text/web-address';

export interface Video {
  service: 'YouTube' | 'Vimeo';
  /** Its own page. */
  href: string;
  /** The player, which begins at once and asks not to track. */
  embed: string;
}

/** From `90`, `90s` or `1h2m3s`. */
function secondsOf(time: string | null | undefined): number {
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?$/.exec(time ?? '') ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

function youTube({ hostname, pathname, searchParams }: URL): string | null {
  const id = /^((www|m|music)\.)?youtube(-nocookie)?\.com$/.test(hostname)
    ? (/^\/(?:embed|live|shorts)\/([^/]+)\/?$/.exec(pathname)?.[1] ??
      (pathname === '/watch' && searchParams.get('v')))
    : hostname === 'youtu.be' && pathname.slice(1);
  if (!id || !/^(?!videoseries|live_stream)[\w-]{11}$/.test(id)) return null;
  const start = secondsOf(searchParams.get('t') ?? searchParams.get('start'));
  return `https://www.youtube-nocookie.com/embed/${id}?autoplay=1${start ? `&start=${start}` : ''}`;
}

function vimeo({ hostname, pathname, searchParams, hash }: URL): string | null {
  const [, id, key = searchParams.get('h')] =
    /^(?:\/video|\/channels\/\w+)?\/(\d+)(?:\/([\da-f]+))?\/?$/.exec(
      pathname,
    ) ?? [];
  if (!id || !/^((www|player)\.)?vimeo\.com$/.test(hostname)) return null;
  // An unlisted video plays only with its key.
  const unlisted = key ? `&h=${encodeURIComponent(key)}` : '';
  const start = secondsOf(hash.slice('#t='.length));
  return `https://player.vimeo.com/video/${id}?autoplay=1&dnt=1${unlisted}${start ? `#t=${start}s` : ''}`;
}

/** Null unless the whole line is the address of one video. */
export function videoAt(line: string): Video | null {
  const href = /youtu|vimeo/i.test(line) && webAddress(line);
  if (!href) return null;
  const url = new URL(href);
  const embed = youTube(url) ?? vimeo(url);
  if (!embed) return null;
  return {
    service: embed.includes('//player.') ? 'Vimeo' : 'YouTube',
    href,
    embed,
  };
}
