import { type ReactNode, useEffect, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { ButtonRow } from '@/components/ui/form';
import { fetchRecording } from '@/lib/features/lessons/client';
import type { LessonFile } from '@/lib/features/lessons/schema';
import { playingTime } from '@/lib/features/recordings/length';

export function PrivatePlayer({
  path,
  recording,
}: {
  path: string;
  recording: LessonFile;
}): ReactNode {
  const [url, setUrl] = useState('');
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  if (url)
    return (
      <audio
        src={url}
        controls
        autoPlay
        aria-label="Recording"
        className="w-full print:hidden"
      />
    );
  const megabytes = Math.max(0.1, recording.bytes / 2 ** 20).toFixed(1);
  return (
    <ButtonRow>
      <ActionButton
        action={async () =>
          setUrl(URL.createObjectURL(await fetchRecording(path)))
        }
      >
        Listen ({playingTime(recording.seconds ?? 0)}, {megabytes} MB)
      </ActionButton>
    </ButtonRow>
  );
}
