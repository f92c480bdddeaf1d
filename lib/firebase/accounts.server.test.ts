import { createServer } from 'node:http';
import { once } from 'node:events';
import { getAuth } from 'firebase-admin/auth';
import { verifyToken } from './accounts';
import { adminApp } from './admin';

const part = (value) =>
  Buffer.from(JSON.stringify(value)).toString('base64url');

test.each([
  [
    'answers 500',
    (response) => response.writeHead(500).end('Down'),
    'unavailable',
  ],
  [
    'cannot be understood',
    (response) => response.socket.end('Noise'),
    'unavailable',
  ],
  [
    'has no such key',
    (response) =>
      response.writeHead(200, { 'content-type': 'application/json' }).end('{}'),
    null,
  ],
])(
  'when the server of Google’s keys %s, only a bad token is called one',
  async (_, answer, outcome) => {
    const keys = createServer((_request, response) => answer(response));
    await once(keys.listen(0, '127.0.0.1'), 'listening');
    const logged = jest.spyOn(console, 'error').mockImplementation(() => {});
    const auth = getAuth(adminApp());
    const { projectId } = adminApp().options;
    // As in production, but for where the keys come from.
    const { keyFetcher } = auth.idTokenVerifier.signatureVerifier;
    jest.replaceProperty(
      keyFetcher,
      'clientCertUrl',
      `http://127.0.0.1:${keys.address().port}`,
    );
    const emulator = process.env.FIREBASE_AUTH_EMULATOR_HOST;
    delete process.env.FIREBASE_AUTH_EMULATOR_HOST;

    const claims = {
      aud: projectId,
      iss: `https://securetoken.google.com/${projectId}`,
      sub: 'sample',
    };
    const token = `${part({ alg: 'RS256', kid: 'sample' })}.${part(claims)}.c2lnbmVk`;
    const result = await verifyToken(token).catch((error) => error.code);
    process.env.FIREBASE_AUTH_EMULATOR_HOST = emulator;
    keys.close();
    expect(result).toBe(outcome);
    expect(logged).toHaveBeenCalledTimes(outcome ? 1 : 0);
  },
);
