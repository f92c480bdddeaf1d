// Holds the code in this checkout as a release: npx tsx testing/release/record.ts format-2
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { drawPieces } from './draw-pieces';
import { furnish } from './furnish';
import { openSite } from './open-site';
import { patternOf } from './pattern';
import { PIECES } from './pieces';
import { reads, writes } from './requests';
import { leaveUnsentWork } from './unsent-work';

const [name = ''] = process.argv.slice(2);
if (!/^format-\d+$/.test(name))
  throw new Error('Name a new folder, such as format-2.');
const release = path.join(__dirname, name);

const save = (file: string, value: unknown) =>
  writeFileSync(
    path.join(release, `${file}.json`),
    `${JSON.stringify(value, null, 2)}\n`,
  );

async function makeData() {
  save('corrections', []);
  const open = await openSite(release, 'nothing');
  // Otherwise the admin SDK would look for Google's credentials and servers.
  Object.assign(process.env, open.site.env, {
    METADATA_SERVER_DETECTION: 'none',
  });
  try {
    const furnished = await furnish(open, release);
    save('browser', await leaveUnsentWork(open.site.url, release));
    const { code, output } = await open.run(
      'backup',
      path.join(release, 'backup'),
    );
    if (code !== 0) throw new Error(output);
    await open.site.stop();
    cpSync(open.site.dataDir, path.join(release, 'data'), {
      recursive: true,
      filter: (file) => path.basename(file) !== 'ports.json',
    });
    return furnished;
  } finally {
    await open.close();
  }
}

async function answersFrom(from: 'data' | 'backup', furnished) {
  const { ask, forwarder, close } = await openSite(release, from);
  async function answers(requests) {
    const asked = [];
    for (const { refused, ...request } of requests) {
      const answer = await ask(request);
      // A mistake in the list must not be recorded as the release's behaviour.
      if (
        (refused ? answer.status !== refused : answer.status >= 400) ||
        (request.shows && answer.body.shows.length < request.shows.length)
      )
        throw new Error(`${request.call}: ${JSON.stringify(answer)}`);
      asked.push({ request, answer });
    }
    return asked;
  }
  try {
    const read = await answers(reads(furnished));
    forwarder.accepting = true;
    const written = await answers(writes(furnished));
    return { reads: read, writes: written, forwarded: forwarder.accepted };
  } finally {
    await close();
  }
}

function readContent() {
  const load = createRequire(__filename);
  return Object.fromEntries(
    readdirSync('content')
      .filter((file) => /^[a-z-]+\.ts$/.test(file))
      .map((file) => [file, { ...load(path.resolve('content', file)) }]),
  );
}

/** Longest first, since one may hold another. */
function wordingIn(content): string[] {
  const { name, tagline, description, chatTitle } =
    content['community.ts'].community;
  const programs = content['programs.ts'].programs.flatMap((program) => [
    program.name,
    program.award,
    program.summary,
    ...program.steps.flatMap(({ title, description }) => [title, description]),
  ]);
  const pages = content['pages.ts'].pages.flatMap((page) => [
    page.title,
    page.description,
  ]);
  return [name, tagline, description, chatTitle, ...pages, ...programs].sort(
    (a, b) => b.length - a.length,
  );
}

async function record() {
  mkdirSync(release);
  const content = readContent();
  const drawn = drawPieces(content, PIECES);
  save('content', content);
  save(
    'pieces',
    PIECES.map((piece, index) => ({ ...piece, draws: drawn[index] })),
  );
  save(
    'scripts',
    Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).scripts),
  );

  const furnished = await makeData();
  // Whatever differs between two runs is a time, a port or a random id.
  const one = await answersFrom('data', furnished);
  const other = await answersFrom('backup', furnished);
  const wording = wordingIn(content);
  const common = (part: 'reads' | 'writes') =>
    one[part].map(({ request, answer }, index) => ({
      request,
      answer: patternOf(answer, other[part][index].answer, wording),
    }));
  save('answers', { ...one, reads: common('reads'), writes: common('writes') });
}

void record();
