import { withAuthorization } from '@/lib/platform/http/member-client';
import { TRANSFER_DEADLINE_MS } from '@/lib/platform/http/transfer';
import { fetchOk, unreachable } from '@/lib/shared/fetch';

export const lessonPath = (program: string, id: string): string =>
  `/api/lessons/${encodeURIComponent(program)}/${encodeURIComponent(id)}`;

/** An `<audio>` sends no token, so a private recording is fetched whole. */
export async function fetchRecording(path: string): Promise<Blob> {
  const signal = AbortSignal.timeout(TRANSFER_DEADLINE_MS);
  const response = await withAuthorization((authorization) =>
    fetchOk(path, { headers: { authorization }, signal }),
  );
  return response.blob().catch(() => {
    throw unreachable();
  });
}

/** What is no number is sent as it is, for the server to refuse in words. */
export function daysFrom(typed: string): number | string | null {
  return /^\s*\d{1,9}\s*$/.test(typed) ? Number(typed) : typed.trim() || null;
}
