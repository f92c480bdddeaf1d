import { readdirSync } from 'node:fs';
import path from 'node:path';

const APP = path.join(__dirname, '../app');

/** Every route with handlers under a folder of `app`, found on disk so that no new one is missed. */
export const routesUnder = (folder: string) =>
  readdirSync(path.join(APP, folder), { recursive: true })
    .map((file) => path.join(folder, String(file)))
    .filter((file) => path.basename(file) === 'route.ts')
    .sort()
    .map((file) => `/${path.dirname(file).replaceAll(path.sep, '/')}`);

export const handlerOf = (route: string, method: string) =>
  jest.requireActual(path.join(APP, route, 'route.ts'))[method];

export function handlersUnder(folder: string) {
  return routesUnder(folder).flatMap((route) => {
    const params = Object.fromEntries(
      [...route.matchAll(/\[(\w+)\]/g)].map(([, name]) => [name, 'sample']),
    );
    return ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'].flatMap((method) => {
      const handler = handlerOf(route, method);
      const name = `${method} ${route}`;
      return handler ? [{ name, method, route, handler, params }] : [];
    });
  });
}
