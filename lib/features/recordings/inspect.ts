import 'server-only';
import { setImmediate } from 'node:timers/promises';
import { type IFormat, parseWebStream } from 'music-metadata';
import { AppError } from '@/lib/shared/errors';
import type { Recording } from './recording';

const SLICE_BYTES = 2 ** 14;
/** The parser hunts through a damaged file byte by byte, which could take minutes. */
const PATIENCE_MS = 20_000;
const LONGEST_SECONDS = 24 * 3600;

const ADVICE =
  'Save or export the sound as an MP3, and choose that file. Changing the name of a file does not change its kind.';

/** A slice at a time, so that the server answers others meanwhile. */
function slicesOf(bytes: Buffer): ReadableStream<Uint8Array> {
  const stopAt = Date.now() + PATIENCE_MS;
  let at = 0;
  return new ReadableStream({
    async pull(stream) {
      await setImmediate();
      if (Date.now() > stopAt) throw new Error('Reading took too long.');
      if (at >= bytes.length) stream.close();
      else stream.enqueue(bytes.subarray(at, (at += SLICE_BYTES)));
    },
  });
}

async function formatOf(bytes: Buffer): Promise<Partial<IFormat>> {
  // Some Android phones brand an M4A as 3GP, which the library reads but would not recognise.
  const isMp4 = bytes.toString('latin1', 4, 8) === 'ftyp';
  return parseWebStream(
    slicesOf(bytes),
    { size: bytes.length, mimeType: isMp4 ? 'audio/mp4' : undefined },
    { duration: true, skipCovers: true, skipPostHeaders: true },
  ).then(
    ({ format }) => format,
    () => ({}),
  );
}

/** What a file is, by its content. Only what every browser and podcast app plays is taken. */
export async function inspectRecording(
  bytes: Buffer,
): Promise<Pick<Recording, 'type' | 'seconds'>> {
  const {
    container,
    codec = '',
    duration = 0,
    hasVideo,
  } = await formatOf(bytes);
  const refusal = (cause: string): AppError =>
    new AppError('invalid', `${cause} ${ADVICE}`);

  if (hasVideo) throw refusal('That file is a video.');
  if (container === 'WAVE') throw refusal('That file is a WAV.');
  if (codec === 'ALAC')
    throw refusal('That M4A is lossless, which many browsers cannot play.');
  const isMp3 = container === 'MPEG' && codec.endsWith('Layer 3');
  const isSound = duration > 0 && duration <= LONGEST_SECONDS;
  if (!isSound || !(isMp3 || codec === 'MPEG-4/AAC'))
    throw refusal(
      'That file is not an MP3 or M4A recording, or it is damaged.',
    );
  return {
    type: isMp3 ? 'audio/mpeg' : 'audio/x-m4a',
    seconds: Math.max(1, Math.round(duration)),
  };
}
