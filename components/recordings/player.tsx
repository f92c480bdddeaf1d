import type { ReactNode } from 'react';
import { playingTime } from '@/lib/features/recordings/length';
import type { Recording } from '@/lib/features/recordings/recording';

interface PlayerProps {
  recording: Recording;
  /** What a downloaded copy is called. */
  name?: string;
}

/** The browser's own player, which fetches nothing until it is pressed. */
export function Player({
  recording: { url, bytes, seconds },
  name = 'recording',
}: PlayerProps): ReactNode {
  const megabytes = Math.max(0.1, bytes / 2 ** 20).toFixed(1);
  return (
    <div className="rounded-lg border border-line bg-tint px-3 pb-3 text-base print:hidden">
      <p className="flex flex-wrap items-center justify-between gap-x-4 px-1">
        <span>
          <b className="font-semibold">Listen</b> · {playingTime(seconds)}
        </span>
        <a
          href={url}
          download={name + url.slice(url.lastIndexOf('.'))}
          className="py-2.5 link"
        >
          Download<span className="sr-only"> the recording</span> ({megabytes}{' '}
          MB)
        </a>
      </p>
      <audio
        key={url}
        src={url}
        controls
        preload="none"
        aria-label="Recording"
        className="w-full"
      />
    </div>
  );
}
