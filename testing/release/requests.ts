import {
  ANSWERS,
  APPLICATION,
  CLERIC,
  CREDENTIAL,
  enquiry,
  EVENT,
  POST,
  PROFILE,
} from './bodies';
import type { Request } from './caller';
import type { Furnished } from './furnish';

// Every route in docs/api.md. Each request is recorded beside its answer, and the tests replay
// that copy, so a change to this list cannot loosen the hold on an earlier release.

/** `refused` is the status that the recorder must see. Without it, an error stops the recording. */
type Planned = Request & { refused?: number };

const page = (address: string, ...shows: string[]) => ({
  call: `GET ${address}`,
  ...(shows.length > 0 && { shows }),
});
const by = (as?: string) => (call: string, body?: unknown) => ({
  as,
  call,
  body,
});
const refused = (status: number, request: Request) => ({
  ...request,
  refused: status,
});
const words = (text: string) => text.trim().split(/\s+/);

const visitor = by();
const member = by('member');
const applicant = by('applicant');
const teacher = by('teacher');
const admin = (call: string, body?: unknown) =>
  by('bishop')(call.replace(' ', ' /api/admin'), body);

const PLAIN_PAGES = words(`
  / /about /glossary /privacy /contact /verify /sign-in /account
  /seminary /seminary/formation /seminary/requirements /seminary/foundations
  /seminary/certificate-programs /seminary/degree-programs /seminary/ministry
  /seminary/recommended /seminary/accreditation /seminary/apply
  /seminary/degreeprograms /seminary/certificateprograms
  /profileList /profilelist /meta /blogs/SampleMember
  /seminary/apply/foundations /studies /faculty
  /admin /admin/inbox /admin/members /admin/reports /admin/events
  /admin/credentials /admin/clergy /admin/log
`);

const FILES = words(`
  /feed.xml /events.ics /seminary/events/vespers/event.ics /sitemap.xml
  /robots.txt /manifest.webmanifest /share/about /share/posts/sample-post
`);

/** Requests that leave the records as they are. */
export function reads({ uids, pictures, post, codes }: Furnished): Planned[] {
  const enrolment = `foundations_${uids.member}`;
  const media = [
    ...Object.values(pictures).map(({ url }) => url),
    `${pictures.blog.url}?w=480`,
    `${pictures.blog.url}?w=960`,
  ];
  return [
    ...[...PLAIN_PAGES, `/faculty/${enrolment}`, ...FILES].map((address) =>
      page(address),
    ),
    page('/blogs', 'Sample post', 'Sample Member', 'Sample import'),
    page(`/blogs?before=${post.sortKey}`, 'Sample import'),
    page('/posts/sample-post', '<strong>lamp</strong>', 'A teal field'),
    page('/posts/sample-import', 'From an earlier site.', 'Sample Author'),
    page('/users/SampleMember', PROFILE.bio, PROFILE.email, 'Sample post'),
    page(`/users/SampleMember/${post.sortKey}`),
    page('/users/SampleFormer'),
    page('/seminary/events', EVENT.title),
    page('/seminary/events/vespers', EVENT.description, 'March 19, 2090'),
    page('/search?q=lamp', 'Sample post'),
    page('/clergy', CLERIC.name, CLERIC.order, CLERIC.parish),
    page(`/verify/${codes.issued}`, 'Sample Student'),
    page(`/verify/${codes.past}`, CREDENTIAL.holder, CREDENTIAL.award),
    ...media.map((address) => ({ ...page(address), stored: true })),

    visitor('GET /api/feed'),
    visitor(`GET /api/feed?before=${post.sortKey}`),
    visitor('GET /api/feed/post?slug=sample-post'),
    visitor('GET /api/events'),
    visitor('GET /api/health'),
    visitor('GET /api/backend'),

    ...['member', 'teacher', 'suspended', 'pending'].map((as) =>
      by(as)('POST /api/session', {}),
    ),
    member('GET /api/account'),
    member('GET /api/account/clergy'),
    member('GET /api/profile'),
    member('GET /api/profile/handle?handle=SampleFormer'),
    member('GET /api/profiles?q=teach'),
    teacher(`GET /api/profiles/${uids.member}`),
    member('GET /api/posts/published'),
    member('GET /api/posts/draft'),
    member('GET /api/events/vespers/link'),
    by('bishop')('GET /api/attention'),
    member('GET /api/studies'),
    member(`GET /api/enrolments/${enrolment}`),
    {
      ...teacher(`GET /api/enrolments/${enrolment}/files/first`),
      stored: true,
    },
    member(`GET /api/credentials/${codes.issued}/certificate`),
    teacher('GET /api/enrolments?show=queue'),
    teacher('GET /api/enrolments?show=all'),
    ...words(`
      /log /inbox /members /members?q=susp /members.csv /membership /reports
      /events /credentials /clergy
    `).map((address) => admin(`GET ${address}`)),

    refused(400, visitor('POST /api/contact', enquiry(''))),
    refused(401, visitor('GET /api/profile')),
    refused(403, member('GET /api/admin/members')),
    refused(403, member('GET /api/enrolments?show=all')),
    refused(403, by('suspended')('GET /api/profiles')),
    refused(403, by('pending')('GET /api/profiles')),
    refused(404, teacher('GET /api/posts/draft')),
    refused(404, page('/posts/sample-draft')),
    refused(409, admin(`DELETE /members/${uids.member}`)),
  ];
}

/** In order: some depend on those before, and a read follows a write that answers nothing. */
export function writes(furnished: Furnished): Planned[] {
  const { uids, pictures, post, codes, report, forwarded } = furnished;
  const decide = (type: string, basedOn: number, fields = {}) =>
    teacher(`POST /api/enrolments/foundations_${uids.applicant}`, {
      id: type,
      type,
      basedOn,
      ...fields,
    });
  const handIn = (id: string) => ({
    ...applicant(`PUT /api/studies/foundations/work/${id}?name=work.pdf`),
    file: 'work.pdf',
  });
  const contact = (address: string, number: number) => ({
    ...visitor('POST /api/contact', enquiry(`Sample ${number}.`)),
    headers: { 'x-sample-address': address },
  });
  return [
    admin('POST /inbox'),
    admin(`PATCH /inbox/${forwarded}`, { handled: true }),
    admin(`POST /inbox/${forwarded}`),
    admin(`DELETE /inbox/${forwarded}`),
    // The allowance is spent for one address alone, as CLIENT_IP_HEADER gives it.
    ...[1, 2, 3, 4, 5].map((number) => contact('192.0.2.1', number)),
    refused(429, contact('192.0.2.1', 6)),
    contact('192.0.2.2', 7),

    admin('PUT /membership', { approval: false }),
    by('nameless')('POST /api/session', {}),
    by('nameless')('POST /api/session', { name: 'Sample Newcomer' }),
    // ADMIN_EMAILS names the first, and the second's address is barred.
    by('dean')('POST /api/session', {}),
    by('barred')('POST /api/session', {}),
    by('dean')('GET /api/admin/members'),
    admin(`PATCH /members/${uids.suspended}`, {
      role: 'faculty',
      status: 'active',
    }),
    by('suspended')('GET /api/enrolments?show=queue'),
    admin(`DELETE /members/${uids.leaver}`),

    member('PATCH /api/profile', { ...PROFILE, bio: 'A changed sample.' }),
    member('GET /api/profile'),
    member('PUT /api/account/clergy', { consent: false }),
    member('GET /api/account/clergy'),
    {
      ...member('PUT /api/pictures/blog/another?name=picture.jpg'),
      file: 'picture.jpg',
    },
    member('DELETE /api/pictures/blog/another'),
    refused(
      409,
      member('PUT /api/posts/published', { ...POST, editor: 'another' }),
    ),
    member('PUT /api/posts/published', {
      ...POST,
      content: 'A changed sample.',
      picture: pictures.blog,
      alt: 'A teal field',
      basedOn: post.updatedAt,
      editor: 'another',
    }),
    member('DELETE /api/posts/draft'),
    refused(404, member('GET /api/posts/draft')),
    teacher('POST /api/reports', {
      kind: 'post',
      target: 'published',
      reason: 'Another sample reason.',
    }),
    admin(`DELETE /reports/${report}`),
    admin('GET /reports'),
    member('DELETE /api/messages/reply'),
    refused(404, page(pictures.message.url)),
    admin('DELETE /messages/question'),
    admin('DELETE /posts/published'),
    refused(404, visitor('GET /api/feed/post?slug=sample-post')),

    decide('declined', 1, { message: 'A sample refusal.' }),
    applicant('POST /api/studies/foundations', { ...APPLICATION, id: 'again' }),
    decide('admitted', 3, { message: 'A sample welcome.' }),
    handIn('first'),
    decide('returned', 5, { message: 'A sample correction.' }),
    handIn('second'),
    decide('accepted', 7),
    decide('tuition', 8, { tuition: 'waived' }),
    decide('issued', 9, { holder: 'Sample Applicant', date: '2021-02-03' }),
    member('PUT /api/studies/certificate', { ...ANSWERS, place: 'Elsewhere' }),
    member('POST /api/studies/certificate', APPLICATION),
    member('POST /api/studies/certificate/withdrawal', { id: 'withdrew' }),
    member('GET /api/studies'),

    admin('PUT /events/matins', {
      ...EVENT,
      title: 'Sample matins',
      online: false,
    }),
    admin('PATCH /events/vespers', { cancelled: true }),
    admin('GET /events'),
    admin('DELETE /events/vespers'),
    refused(404, member('GET /api/events/vespers/link')),
    admin('POST /credentials', {
      ...CREDENTIAL,
      id: 'another-past-credential',
    }),
    admin(`PATCH /credentials/${codes.issued}`, { revoked: true }),
    admin('GET /credentials?q=student'),
    admin(`DELETE /credentials/${codes.past}`),
    refused(404, member(`GET /api/credentials/${codes.past}/certificate`)),
    admin('PUT /clergy/another', { ...CLERIC, parish: 'Another parish' }),
    admin('DELETE /clergy/deacon'),
    admin('GET /clergy'),

    member('DELETE /api/account'),
    refused(404, teacher(`GET /api/profiles/${uids.member}`)),
  ];
}
