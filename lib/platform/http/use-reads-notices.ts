import { useEffect } from 'react';
import { callApi } from './member-client';

/** Marks notices of a kind, or of one subject, as read once a screen shows `shown`, and whenever that changes in sight. */
export function useReadsNotices(
  kind: string,
  subject?: string,
  shown: unknown = true,
): void {
  useEffect(() => {
    if (!shown) return;
    function mark(): void {
      if (document.hidden) return;
      document.removeEventListener('visibilitychange', mark);
      callApi('POST', '/api/notices/read', { kind, subject }).catch(
        console.warn,
      );
    }
    document.addEventListener('visibilitychange', mark);
    mark();
    return () => document.removeEventListener('visibilitychange', mark);
  }, [kind, subject, shown]);
}
