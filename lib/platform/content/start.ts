import 'server-only';
import { subscribe } from 'node:diagnostics_channel';
import { ServerResponse } from 'node:http';
import { arePagesKept } from '@/lib/platform/cache/page-cache.mjs';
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
  const { prototype } = ServerResponse;
  prototype.setHeader = new Proxy(prototype.setHeader, {
    apply(setHeader, response: ServerResponse, [name, value]) {
      const tooEarly =
        !begunWithEdits.has(response) &&
        /^cache-control$/i.test(name) &&
        !response.req.url?.startsWith('/_next/static/');
      return setHeader.call(
        response,
        name,
        tooEarly ? 'private, no-store' : value,
      );
    },
  });
  readContent().catch(console.error);
}
