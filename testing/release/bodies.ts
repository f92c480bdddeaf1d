// What is sent both to furnish a site and, later, to write to it again.

export const POST = {
  title: 'Sample post',
  content: 'A **lamp** is lit.',
  markdown: true,
  picture: null,
  alt: '',
  draft: false,
  basedOn: null,
  editor: 'sample-editor',
};

export const PROFILE = {
  displayName: 'Sample Member',
  bio: 'A sample reader.',
  email: 'member@example.org',
  website: 'example.org',
  links: 'example.org/links',
  photo: null,
  emailAudience: 'everyone',
  hidden: false,
  appearOffline: false,
};

export const EVENT = {
  title: 'Sample vespers',
  description: 'Sample evening prayer.',
  date: '2090-03-05',
  startTime: '18:00',
  endTime: '19:00',
  zone: 'America/Chicago',
  repeat: 'weekly',
  until: '2090-03-19',
  online: true,
  venue: 'Sample chapel',
  address: '1 Sample Street',
  joinUrl: 'example.org/join',
  membersOnly: true,
  basedOn: null,
};

export const CLERIC = {
  name: 'Sample Member',
  order: 'Deacon',
  parish: 'Sample parish',
  received: 'Ordained',
  date: '2020-01-01',
  standing: 'good',
  email: 'member@example.org',
  consent: true,
  basedOn: null,
};

export const CREDENTIAL = {
  id: 'sample-past-credential',
  kind: 'award',
  holder: 'Sample Member',
  award: 'Sample award',
  date: '2020-01-01',
  email: 'member@example.org',
};

export const ANSWERS = {
  fullName: 'Sample Student',
  place: 'Sample Town',
  background: 'A sample background.',
  purpose: 'A sample purpose.',
};

export const APPLICATION = { ...ANSWERS, id: 'applied', understood: true };

export const enquiry = (message: string) => ({
  name: 'Sample Member',
  email: 'member@example.org',
  message,
  trap: '',
});
