import { request } from './every-route';
import type { Person } from './people';
import { document } from './stored';

/** Calls a route under /api/admin/content. */
export const contentApi = (as: Person, method: string, path: string, body?) =>
  request(as, method, `/api/admin/content/${path}`, body);

/** An edit changes the whole site, so each test takes its own away. */
export async function clearPages() {
  for (const name of ['contentState', 'contentRevisions', 'pageDrafts']) {
    const { docs } = await document(`${name}/any`).parent.get();
    await Promise.all(docs.map(({ ref }) => ref.delete()));
  }
}
