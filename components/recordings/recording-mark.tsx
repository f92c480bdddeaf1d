import type { ReactNode } from 'react';
import { LineDrawing } from '@/components/drawings/line-drawing';
import { playingTime } from '@/lib/features/recordings/length';
import type { Recording } from '@/lib/features/recordings/recording';

const HEADPHONES =
  'M4 15v-3a8 8 0 0 1 16 0v3M4 14h3v7H6a2 2 0 0 1-2-2ZM20 14h-3v7h1a2 2 0 0 0 2-2Z';

/** Tells a card's reader that the post can be heard. */
export function RecordingMark({
  recording,
}: {
  recording: Recording | null;
}): ReactNode {
  if (!recording) return null;
  return (
    <p className="flex items-center gap-1.5 text-base text-gold">
      <LineDrawing viewBox="0 0 24 24" width={22} height={22}>
        <path d={HEADPHONES} />
      </LineDrawing>
      Audio, {playingTime(recording.seconds)}
    </p>
  );
}
