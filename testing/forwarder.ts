import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const ACCEPTED = { status: 200, body: '{"ok":true,"next":"/thanks"}' };

/** A form-forwarding service on loopback. Set `reply` to a status and body, 'hang' or 'drop'. */
export async function startForwarder() {
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    forwarder.received.push({ method, headers, body: await json(request) });
    const { reply } = forwarder;
    if (reply === 'drop') response.destroy();
    else if (reply !== 'hang') response.writeHead(reply.status).end(reply.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const forwarder = {
    url: `http://127.0.0.1:${server.address().port}/f/sample`,
    reply: ACCEPTED,
    received: [],
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return forwarder;
}
