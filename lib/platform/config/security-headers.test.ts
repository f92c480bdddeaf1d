import { securityHeaders } from './security-headers.mjs';

const project = (databaseURL) =>
  JSON.stringify({ authDomain: 'demo-a.firebaseapp.com', databaseURL });
const REAL = project('https://demo-a-default-rtdb.firebaseio.com');

function policy(config, dev = false) {
  const { value } = securityHeaders(config, dev)
    .flatMap(({ headers }) => headers)
    .find(({ key }) => key === 'Content-Security-Policy');
  return value;
}

test.each([
  ['https://demo-a-default-rtdb.firebaseio.com/', 'wss://*.firebaseio.com'],
  [
    'https://demo-a-default-rtdb.europe-west1.firebasedatabase.app',
    'wss://*.europe-west1.firebasedatabase.app',
  ],
])('the chat may follow the database at %s to another host', (url, source) => {
  expect(
    /connect-src ([^;]+)/.exec(policy(project(url)))[1].split(' '),
  ).toContain(source);
});

test('a real build allows neither loopback nor eval, and a local one no sign-in host', () => {
  expect(policy(REAL)).not.toMatch(/localhost|127\.0|unsafe-eval/);
  expect(policy('')).not.toMatch(
    /apis\.google\.com|identitytoolkit|unsafe-eval/,
  );
});

test.each(['', REAL])(
  'development allows eval and the reloading socket',
  (config) => {
    expect(policy(config, true)).toMatch(
      /script-src [^;]*'unsafe-eval'.*connect-src [^;]*ws:\/\/localhost:\*/,
    );
  },
);

test.each(['{', project(undefined)])(
  'the build stops on the configuration %s',
  (config) => {
    expect(() => policy(config)).toThrow('FIREBASE_WEBAPP_CONFIG must be');
  },
);
