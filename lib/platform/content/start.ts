import 'server-only';
import { subscribe } from 'node:diagnostics_channel';
import type { ServerResponse } from 'node:http';
import { arePagesKept } from '@/lib/platform/cache/page-cache.mjs';
import { beforeHeadersLeave } from '@/lib/platform/config/leaving-headers';
import { readContent } from './read';

/**
 * Reads the edits as the server starts. No CDN may keep an answer that was begun without them, which a cached
 * route cannot say for itself. The request that woke the server began before this was called.
 */
export function startReadingContent(): void {
  const begunWithEdits = new WeakSet<ServerResponse>();
  subscribe('http.server.request.start', (exchange) => {
    if (arePagesKept())
      begunWithEdits.add((exchange as { response: ServerResponse }).response);
  });
  beforeHeadersLeave((response) => {
    if (
      !begunWithEdits.has(response) &&
      !response.req.url?.startsWith('/_next/static/')
    )
      response.setHeader('Cache-Control', 'private, no-store');
  });
  readContent().catch(console.error);
}
