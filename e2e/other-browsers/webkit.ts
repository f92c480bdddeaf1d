import { execFileSync } from 'node:child_process';
import { freePort, LOOPBACK } from '../../local/process/ports';
import { spawnTethered } from '../../local/process/tethered';
import { type Driver, WINDOW } from './driver';

const ENTER = '\uE007';

/** WebKitGTK, through the W3C protocol. */
export async function openWebKit(): Promise<Driver> {
  const port = await freePort();
  const server = spawnTethered(
    'xvfb-run',
    ['-a', 'WebKitWebDriver', `--port=${port}`],
    // A container cannot make its sandbox. It opens nothing but the site under test.
    { ...process.env, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1' },
  );
  if (!(await server.listensOn(port))) throw new Error(server.output());

  let address = `http://${LOOPBACK}:${port}/session`;
  async function ask(path: string, body?: object, method = body && 'POST') {
    const response = await fetch(address + path, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }
  async function element(value: string) {
    const found = await ask('/element', { using: 'xpath', value });
    return `/element/${Object.values(found)[0]}`;
  }

  const [binary] = String(
    execFileSync('dpkg', ['--search', 'MiniBrowser']),
  ).match(/\/\S+webkit2gtk\S+\/MiniBrowser$/m);
  const options = { binary, args: ['--automation'] };
  const { sessionId } = await ask('', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
  });
  address += `/${sessionId}`;
  await ask('/window/rect', WINDOW);

  return {
    goto: (url) => ask('/url', { url }),
    evaluate: (expression) =>
      ask('/execute/sync', { script: `return ${expression}`, args: [] }),
    click: async (path) => ask(`${await element(path)}/click`, {}),
    type(text) {
      const actions = [...text.replaceAll('\n', ENTER)].flatMap((value) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      );
      return ask('/actions', {
        actions: [{ type: 'key', id: 'keys', actions }],
      });
    },
    choose: async (path, text) => ask(`${await element(path)}/value`, { text }),
    screenshot: async () => Buffer.from(await ask('/screenshot'), 'base64'),
    close: () => ask('', undefined, 'DELETE').finally(server.stop),
  };
}
