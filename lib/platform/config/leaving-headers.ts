import { ServerResponse } from 'node:http';

/** Lets `change` have the last word on every answer's headers, after Next. */
export function beforeHeadersLeave(
  change: (response: ServerResponse) => void,
): void {
  const { prototype } = ServerResponse;
  prototype.writeHead = new Proxy(prototype.writeHead, {
    apply(writeHead, response: ServerResponse, values) {
      if (!response.headersSent) change(response);
      return Reflect.apply(writeHead, response, values);
    },
  });
}
