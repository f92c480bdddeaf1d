import 'server-only';
import { subscribe } from 'node:diagnostics_channel';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { arePagesKept } from '@/lib/platform/cache/page-cache.mjs';
import { readContent } from './read';

interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
}

/**
 * Reads the edits as the server starts. Until it has them, no CDN may keep what it answers. A cached route
 * cannot say so for one answer, but Next leaves a header alone that is already set.
 */
export function startReadingContent(): void {
  subscribe('http.server.request.start', (exchange) => {
    const { request, response } = exchange as Exchange;
    if (!arePagesKept() && !request.url?.startsWith('/_next/static/'))
      response.setHeader('Cache-Control', 'private, no-store');
  });
  readContent().catch(console.error);
}
