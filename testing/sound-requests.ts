import { contentRequests } from './content-requests';
import { paramsIn, SEGMENT } from './every-route';
import { furnishedSite } from './furnished-site';
import { clearPages } from './pages';
import { newMember } from './people';
import { call } from './requests';
import { node } from './stored';

/** Furnishes a site before the file's tests, and gives what calls any handler on it. */
export function soundRequests() {
  let site, edits;
  beforeAll(async () => {
    site = await furnishedSite();
    edits = await contentRequests(site.admin, site.word);
  });

  /** A request that the handler accepts, or the nearest that the sample site suggests. */
  function soundRequest({ method, route }) {
    const known = [
      ...site.writes,
      ...edits,
      ...site.reads.map((address) => ({ method: 'GET', address })),
    ].filter(({ address }) => paramsIn(route, address));
    const { address = route.replace(SEGMENT, site.word), body = {} } =
      known.find((each) => each.method === method) ?? known[0] ?? {};
    const { searchParams } = new URL(address, 'http://localhost');
    return {
      params: paramsIn(route, address),
      query: Object.fromEntries(searchParams),
      ...(method !== 'GET' && {
        [Buffer.isBuffer(body) ? 'bytes' : 'json']: body,
      }),
    };
  }

  function send({ route, handler }, as, request) {
    const path = route.replace(SEGMENT, (whole, name) =>
      (whole.includes('...') ? encodeURI : encodeURIComponent)(
        request.params[name],
      ),
    );
    const headers = { 'x-forwarded-for': site.word };
    return call(handler, { ...request, as, path, headers });
  }

  /** Those that a request can delete, demote or suspend are made for the purpose. */
  async function senders({ method, route }) {
    if (method === 'DELETE' && route === '/api/account')
      return [undefined, await newMember()];
    const ownRecords = /^\/api\/(posts|studies|profile$)/.test(route);
    return [undefined, site.admin, ...(ownRecords ? [site.member] : [])];
  }

  return { soundRequest, send, senders };
}

/** Undoes what a handler can change for the whole site. */
export function tidyAfter({ route }) {
  if (route.startsWith('/api/admin/content')) afterEach(clearPages);
  if (route === '/api/admin/membership')
    afterEach(() => node('siteSettings').remove());
}
