import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { planOf } from '@/lib/features/wordpress/plan';
import { wordpressExport } from '@/testing/wordpress';
import { temporaryFolder } from '../../../local/testing/temporary-folder';
import { run } from '../../commands/import';
import { command } from '../../testing/command';
import { uploadsFrom } from './uploads';

function saved(name: string, text: string) {
  const file = path.join(temporaryFolder(), name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

const sample = wordpressExport('https://old.example.org', [{ id: 1 }]);

test('a dry run says what would happen, and makes no site', async () => {
  const DATA_DIR = path.join(temporaryFolder(), 'site');
  const { code, output } = await command(
    ['import', saved('export', sample), '--dry-run'],
    { env: { DATA_DIR } },
  );
  expect(output).toMatch(
    /1 post will be published[^]*nothing has been changed/,
  );
  expect([code, existsSync(DATA_DIR)]).toEqual([0, false]);
});

test.each([
  ['a.xml', sample.slice(0, -30), [], 'cut off'],
  ['a.xml', sample, ['--pictures'], '--pictures needs a value'],
  ['a.xml', sample, ['--pictures=no-such-folder'], 'no folder or ZIP'],
  ['a.xml', sample, ['--pictures', 'package.json'], 'not a ZIP'],
  ['a.json', '{}', ['--dry-run'], 'Unknown option --dry-run'],
])(
  '%s is refused before any site is reached (%#)',
  async (name, text, flags, words) => {
    await expect(run([saved(name, text), ...flags])).rejects.toThrow(words);
  },
);

test('pictures are fetched only when asked, only from the old site, and in full size', async () => {
  const asked: string[] = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    if (url === '/moved.jpg')
      response.writeHead(301, { location: '/full.jpg' });
    else if (url === '/away.jpg')
      response.writeHead(302, { location: `${other}/full.jpg` });
    else if (!['/full.jpg', '/copy-30x20.jpg'].includes(url))
      response.writeHead(404);
    response.end(url);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  // The same mock, under a name that is not the old site's.
  const [home, other] = [
    `http://127.0.0.1:${port}`,
    `http://localhost:${port}`,
  ];
  const plan = await planOf(new Blob([wordpressExport(home, [{ id: 1 }])]));
  const pictures = [path.dirname(saved('here.jpg', 'from the folder'))];
  const read = async (address: string, fetchPictures = true) => {
    const uploads = await uploadsFrom(
      { pictures, fetchPictures },
      {
        ...plan,
        posts: [{ pictures: [address] }],
      },
    );
    return uploads(address)?.().then(
      (blob) => blob.text(),
      ({ message }) => message,
    );
  };
  try {
    expect(await read(`${home}/full.jpg`, false)).toBeUndefined();
    expect(await read(`${other}/full.jpg`)).toBeUndefined();
    expect(await read(`${home}/here.jpg`)).toBe('from the folder');
    expect(asked).toEqual([]);
    expect(await read(`${home}/full-30x20.jpg?w=9`)).toBe('/full.jpg');
    expect(await read(`${home}/copy-30x20.jpg`)).toBe('/copy-30x20.jpg');
    expect(await read(`${home}/moved.jpg`)).toBe('/full.jpg');
    expect(await read(`${home}/away.jpg`)).toMatch('another site');
    expect(await read(`${home}/gone.jpg`)).toMatch('answered 404');
  } finally {
    server.close().closeAllConnections();
  }
});
