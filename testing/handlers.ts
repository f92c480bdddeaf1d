import { readdirSync } from 'node:fs';
import path from 'node:path';

const APP = path.join(__dirname, '../app');

/** Every route handler under a folder of `app`, found on disk so that no new one is missed. */
export function handlersUnder(folder: string) {
  const files = readdirSync(path.join(APP, folder), { recursive: true })
    .map((file) => path.join(folder, String(file)))
    .filter((file) => path.basename(file) === 'route.ts')
    .sort();
  const handlers = [];
  for (const file of files) {
    const address = `/${path.dirname(file).replaceAll(path.sep, '/')}`;
    const params = Object.fromEntries(
      [...address.matchAll(/\[(\w+)\]/g)].map(([, name]) => [name, 'sample']),
    );
    const exported = jest.requireActual(path.join(APP, file));
    for (const method of ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'])
      if (exported[method])
        handlers.push({
          name: `${method} ${address}`,
          method,
          route: address,
          handler: exported[method],
          params,
        });
  }
  return handlers;
}
