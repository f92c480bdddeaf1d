import { handlerOf, handlersUnder, routesUnder } from './handlers';
import { call } from './requests';

const ROUTES = routesUnder('.');

/** Deletions come last, so that the others find their records. */
export const everyHandler = () =>
  handlersUnder('.').sort(
    (a, b) => Number(a.method === 'DELETE') - Number(b.method === 'DELETE'),
  );

export const SEGMENT = /\[+(?:\.\.\.)?(\w+)\]+/g;

/** The values of a route's dynamic segments in this address, or null if it is another route's. */
export function paramsIn(route: string, address: string) {
  const pattern = route.replace(
    SEGMENT,
    (whole, name) => `(?<${name}>${whole.includes('...') ? '.' : '[^/]'}*)`,
  );
  const match = new RegExp(`^${pattern}$`).exec(address.split('?')[0]);
  return match && { ...match.groups };
}

/** Calls whichever handler Next would choose. A Buffer is sent as it is, and anything else as JSON. */
export function request(as, method: string, address: string, body?: unknown) {
  const route = ROUTES.find(
    (each) => paramsIn(each, address) && handlerOf(each, method),
  );
  return call(handlerOf(route, method), {
    as,
    path: address,
    params: paramsIn(route, address),
    [Buffer.isBuffer(body) ? 'bytes' : 'json']: body,
    // Other tests have spent the allowance of a sender with no address.
    headers: { 'x-forwarded-for': as?.uid ?? '' },
  });
}
