import { callApi } from '@/lib/platform/http/member-client';
import type { Target } from './kinds';

export function sendReport(target: Target, reason: string): Promise<unknown> {
  return callApi('POST', '/api/reports', { ...target, reason });
}

export function removeContent({
  kind,
  target,
  room,
}: Target): Promise<unknown> {
  return callApi(
    'DELETE',
    `/api/admin/${kind}s/${encodeURIComponent(target)}${room ? `?room=${encodeURIComponent(room)}` : ''}`,
  );
}
