import {
  type ComponentProps,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { withAuthorization } from '@/lib/platform/http/member-client';
import { TRANSFER_DEADLINE_MS } from '@/lib/platform/http/transfer';
import { fetchOk } from '@/lib/shared/fetch';

/** Holds a picture's place, in its proportions. */
const blank = (width: unknown = 150, height: unknown = 150): string =>
  `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`;

async function fetchPicture(path: string): Promise<Blob> {
  const signal = AbortSignal.timeout(TRANSFER_DEADLINE_MS);
  const response = await withAuthorization((authorization) =>
    fetchOk(path, { headers: { authorization }, signal }),
  );
  return response.blob();
}

/** A picture from a route that checks its reader. An `<img>` would send no token. It is fetched as it comes into view. */
export function GuardedPicture({
  from,
  alt,
  className = '',
  ...props
}: ComponentProps<'img'> & { from: string; alt: string }): ReactNode {
  const image = useRef<HTMLImageElement>(null);
  const [got, setGot] = useState<{ from: string; url?: string }>();
  useEffect(() => {
    let url: string | undefined;
    let state: 'wanted' | 'asked' | 'gone' = 'wanted';
    async function load(): Promise<void> {
      if (state !== 'wanted') return;
      state = 'asked';
      const blob = await fetchPicture(from).catch(() => null);
      if (state !== 'asked') return;
      if (blob) url = URL.createObjectURL(blob);
      else state = 'wanted';
      setGot({ from, url });
    }
    let near = false;
    const loadIfNear = (): void => void (near && load());
    const observer = new IntersectionObserver((entries) => {
      near = entries.at(-1)?.isIntersecting === true;
      loadIfNear();
    });
    if (image.current) observer.observe(image.current);
    addEventListener('online', loadIfNear);
    return () => {
      state = 'gone';
      observer.disconnect();
      removeEventListener('online', loadIfNear);
      if (url) URL.revokeObjectURL(url);
    };
  }, [from]);

  const mine = got?.from === from ? got : undefined;
  const failed = mine && !mine.url;
  return (
    <img
      {...props}
      ref={image}
      // With no source, a browser shows the words.
      src={failed ? undefined : (mine?.url ?? blank(props.width, props.height))}
      alt={failed ? `${alt} (not loaded)` : alt}
      className={`${className} ${mine?.url ? '' : 'bg-tint'}`}
    />
  );
}
