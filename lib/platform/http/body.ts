import 'server-only';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';

/** Reads a body, giving up as soon as it passes the limit. */
export async function readBytes(
  request: Pick<Request, 'headers' | 'body'>,
  limit: number,
): Promise<Buffer> {
  const tooLarge = new AppError(
    'too-large',
    `That is too large. The limit is ${limit / 2 ** 20} MB.`,
  );
  if (Number(request.headers.get('content-length')) > limit) throw tooLarge;

  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = request.body?.getReader();
  while (reader) {
    const { value } = await reader.read().catch(() => {
      throw new AppError(
        'invalid',
        'The request was cut off. Please try again.',
      );
    });
    if (!value) break;
    size += value.length;
    if (size > limit) throw tooLarge;
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

export async function readJson(
  request: Request,
  limit: number = LIMITS.requestBytes,
): Promise<unknown> {
  const bytes = await readBytes(request, limit);
  try {
    return bytes.length === 0 ? {} : JSON.parse(bytes.toString());
  } catch {
    throw new AppError('invalid', 'The request is not valid JSON.');
  }
}
