import { callApi } from '@/lib/platform/http/member-client';

export const BOUNDARIES = '/api/account/conversations';

export const conversationWith = (uid: string): Promise<{ id: string }> =>
  callApi('POST', '/api/conversations', { with: uid });

export const setBlocked = (uid: string, blocked: boolean): Promise<unknown> =>
  callApi(blocked ? 'PUT' : 'DELETE', `/api/blocks/${encodeURIComponent(uid)}`);
