import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { generateVAPIDKeys } from 'web-push';

/** What a browser would hold, and the subscription that it would give the site. */
export function newDevice(host = 'fcm.googleapis.com') {
  const key = createECDH('prime256v1');
  const keys = {
    p256dh: key.generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const endpoint = `https://${host}/${randomUUID()}`;
  return { key, subscription: { endpoint, keys }, status: 201, pushes: [] };
}

/**
 * A push service on loopback, which decrypts what it is sent. Until it is closed this process has keys,
 * and each of its https requests comes here instead, so none reaches a real service.
 */
export async function openPushService() {
  const devices = [];
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    requests.push({ url: request.url, headers: request.headers, body });
    const device = devices.find(({ subscription }) =>
      subscription.endpoint.endsWith(request.url),
    );
    if (device?.status === 201) {
      const clear = ece.decrypt(body, {
        version: 'aes128gcm',
        privateKey: device.key,
        authSecret: device.subscription.keys.auth,
      });
      device.pushes.push(JSON.parse(clear.toString()));
    }
    response.writeHead(device?.status ?? 404, { location: '/moved' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const { fetch } = globalThis;
  const origin = `http://127.0.0.1:${server.address().port}`;
  globalThis.fetch = (address, options) =>
    fetch(
      typeof address === 'string'
        ? address.replace(/^https:\/\/[^/]+/, origin)
        : address,
      options,
    );
  const { publicKey, privateKey } = generateVAPIDKeys();
  process.env.PUSH_PUBLIC_KEY = publicKey;
  process.env.PUSH_PRIVATE_KEY = privateKey;

  return {
    publicKey,
    requests,
    newDevice(host?: string) {
      devices.push(newDevice(host));
      return devices.at(-1);
    },
    async close() {
      process.env.PUSH_PUBLIC_KEY = process.env.PUSH_PRIVATE_KEY = '';
      globalThis.fetch = fetch;
      server.closeAllConnections();
      await new Promise((done) => server.close(done));
    },
  };
}
