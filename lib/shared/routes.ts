const segment = encodeURIComponent;

/** The canonical address of every screen that code links to. */
export const routes = {
  home: '/',
  about: '/about',
  glossary: '/glossary',
  privacy: '/privacy',
  seminary: '/seminary',
  directory: '/profileList',
  chat: '/meta',
  contact: '/contact',
  account: '/account',
  ownProfile: '/profile',
  signIn: '/sign-in',
  admin: '/admin',
  inbox: '/admin/inbox',
  members: '/admin/members',
  reports: '/admin/reports',
  manageEvents: '/admin/events',
  log: '/admin/log',
  facts: '/admin/facts',
  /** `field` is a path in its file, such as `contact.email` or `foundations.steps.0`. */
  fact: (name: string, field?: string): string =>
    `/admin/facts/${name}${field ? `?field=${segment(field)}` : ''}`,
  failingWork: '/admin/jobs',
  events: '/seminary/events',
  calendar: '/events.ics',
  apply: '/seminary/apply',
  studies: '/studies',
  faculty: '/faculty',
  tuition: '/faculty/tuition',
  payments: '/admin/payments',
  students: '/faculty/students',
  classes: '/faculty/classes',
  lessons: '/faculty/lessons',
  lesson: (program: string, id: string): string =>
    `/studies/${segment(program)}/${segment(id)}`,
  verify: '/verify',
  clergy: '/clergy',
  parishes: '/parishes',
  parish: (id: string): string => `/parishes/${segment(id)}`,
  give: '/give',
  credentials: '/admin/credentials',
  manageClergy: '/admin/clergy',
  applyFor: (program: string): string => `/seminary/apply/${program}`,
  enrolment: (id: string): string => `/faculty/${segment(id)}`,
  verifyCode: (code: string): string => `/verify/${segment(code)}`,
  event: (id: string): string => `/seminary/events/${segment(id)}`,
  eventFile: (id: string): string =>
    `/seminary/events/${segment(id)}/event.ics`,
  week: '/week',
  notices: '/notices',
  noticeChoices: '/notices/choices',
  follow: '/follow',
  announcement: (id: string): string => `/announcements/${segment(id)}`,
  announcements: '/admin/announcements',
  followers: '/admin/followers',
  mail: '/admin/mail',
  /** Only on the local backend. */
  caughtMail: '/mailbox',
  backups: '/admin/backups',
  rooms: '/rooms',
  /** With no id it is the main room. */
  room: (id: string, message = ''): string =>
    `/meta${id && `/${segment(id)}`}${message && `?message=${segment(message)}`}`,
  conversationWith: (uid: string): string => `/meta/with/${segment(uid)}`,
  manageRooms: '/admin/rooms',
  prayer: '/prayer',
  askForPrayer: '/ask-for-prayer',
  search: '/search',
  library: '/library',
  manageLibrary: '/admin/library',
  blogs: '/blogs',
  rss: '/feed.xml',
  podcast: '/podcast.xml',
  podcastArtwork: '/podcast.jpg',
  pages: '/admin/pages',
  menus: '/admin/pages/menus',
  /** With no name it is a new page. */
  editPage: (name: string, draft = ''): string =>
    `/admin/pages/edit?page=${segment(name)}${draft && `&draft=${segment(draft)}`}`,
  moveIn: '/admin/import',
  topic: (key: string, before?: string): string =>
    `/topics/${segment(key)}${before ? `/${segment(before)}` : ''}`,
  topicFeed: (key: string): string => `/topics/${segment(key)}/feed.xml`,
  blogsBefore: (key: string): string => `/blogs?before=${segment(key)}`,
  post: (slug: string): string => `/posts/${segment(slug)}`,
  manageBlogs: (handle: string): string => `/blogs/${segment(handle)}`,
  editPost: (handle: string, id: string): string =>
    `/blogs/${segment(handle)}?edit=${segment(id)}`,
  profile: (handle: string, before?: string): string =>
    `/users/${segment(handle)}${before ? `/${segment(before)}` : ''}`,
  contactAbout: (subject: string): string =>
    `/contact?about=${segment(subject)}`,
  shareImage: (path: string): string => `/share${path === '/' ? '' : path}`,
} as const;

/** A route parameter as it was typed. Hosts differ on whether they decode it first. */
export function decodeSegment(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

/** Screens on which a person stays after logging in. */
export function isMembersPage(pathname: string): boolean {
  return /^\/(profilelist|profile|account|week|rooms|(meta|admin|library|faculty|notices|prayer|studies)(\/.+)?|(announcements|blogs|seminary\/(events|apply))\/[^/]+)$/i.test(
    pathname,
  );
}
