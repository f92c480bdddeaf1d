import { blankPdf } from './blank-pdf';
import { request } from './every-route';
import type { Person } from './people';
import { canvas } from './pictures';

const CONTENT = '/api/admin/content';

/** Requests that an unedited site accepts. They are not made, since an edit changes the whole site. */
export async function contentRequests(admin: Person, word: string) {
  const read = async (path: string) =>
    (await request(admin, 'GET', `${CONTENT}/${path}`)).body;
  const { value, version } = await read('facts/community');
  const { version: basedOn } = await read('pages/formation');
  const words = { title: word, description: word, body: 'Words.', basedOn };
  const proposal = { ...words, page: 'formation', path: '/seminary/formation' };
  const edits = [
    [
      'PUT',
      'facts/community',
      { value: { ...value, name: word }, basedOn: version },
    ],
    ['PUT', `documents/${word}?name=a.pdf`, await blankPdf(1)],
    ['PUT', 'pages/formation', words],
    ['PATCH', 'pages/formation', { path: `/${word}`, hidden: true, basedOn }],
    ['DELETE', `pages/formation?basedOn=${basedOn}`],
    ['POST', 'pages/formation/restore', { revision: 'original', basedOn }],
    ['POST', 'page-check', proposal],
    ['PUT', `drafts/${word}`, { ...proposal, replaces: null }],
    ['DELETE', `drafts/${word}?at=1`],
    ['GET', 'pages/formation/links'],
    ['GET', 'page-form?page=formation&draft='],
    ['GET', 'history/pages/formation'],
    ['GET', 'history/pages/formation/original'],
  ].map(([method, path, body]) => ({
    method,
    address: `${CONTENT}/${path}`,
    body,
  }));
  const picture = {
    method: 'PUT',
    address: `/api/pictures/church/${word}?name=a.jpg`,
    body: await canvas().jpeg().toBuffer(),
  };
  return [...edits, picture];
}
