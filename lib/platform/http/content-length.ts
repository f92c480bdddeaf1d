import { ServerResponse } from 'node:http';

/** A route sets this in place of `Content-Length`. It is not itself sent. */
export const STATED_LENGTH = 'X-Stated-Length';

/**
 * Next drops `Content-Length` from every route's answer, but players, podcast directories and the CDN
 * expect it on a recording. This puts it back as the headers leave Node.
 */
export function sendStatedLengths(): void {
  const { prototype } = ServerResponse;
  prototype.writeHead = new Proxy(prototype.writeHead, {
    apply(writeHead, response: ServerResponse, values) {
      const length = response.getHeader(STATED_LENGTH);
      if (length !== undefined) {
        response.removeHeader(STATED_LENGTH);
        if (!response.hasHeader('Content-Encoding'))
          response.setHeader('Content-Length', length);
      }
      return Reflect.apply(writeHead, response, values);
    },
  });
}
