import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { startSite } from '../../e2e/site-process';
import { callerOf } from './caller';
import { npmRun } from './npm-run';

/** It refuses until told to accept, so that an enquiry which failed stays so while it is read. */
async function startForwarder() {
  const forwarder = { accepting: false, accepted: [] };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const ok = forwarder.accepting;
    if (ok) forwarder.accepted.push(body);
    response.writeHead(ok ? 200 : 503).end(JSON.stringify({ ok }));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { forwarder, url: `http://127.0.0.1:${server.address().port}` };
}

/** Starts today's code on a copy of a release's data folder, on its restored backup, or empty. */
export async function openSite(
  release: string,
  from: 'data' | 'backup' | 'nothing',
) {
  const scratch = mkdtempSync(path.join(tmpdir(), 'union-release-'));
  const dataDir = path.join(scratch, 'data');
  if (from === 'data')
    cpSync(path.join(release, 'data'), dataDir, { recursive: true });

  const { forwarder, url } = await startForwarder();
  const site = await startSite({
    dataDir,
    env: {
      ADMIN_EMAILS: 'bishop@example.org, dean@example.org',
      CONTACT_FORWARD_URL: url,
      CLIENT_IP_HEADER: 'x-sample-address',
    },
  });
  const run = (...args: string[]) => npmRun(args, { DATA_DIR: dataDir });
  async function close() {
    await site.stop();
    rmSync(scratch, { recursive: true });
  }

  if (from === 'backup') {
    const { code, output } = await run('restore', path.join(release, 'backup'));
    if (code !== 0) {
      await close();
      throw new Error(output);
    }
  }
  const ask = callerOf(site, release);
  return { site, scratch, forwarder, ask, run, close };
}

export type OpenSite = Awaited<ReturnType<typeof openSite>>;
