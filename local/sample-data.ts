import { savePost } from '../lib/features/blog/server';
import { events } from '../lib/features/events/records';
import { addSampleLessons } from '../lib/features/lessons/samples';
import { updateNodes } from '../lib/firebase/nodes';
import { activeMember } from '../lib/platform/identity/server';
import {
  SAMPLE,
  SAMPLE_MEMBERS,
} from '../lib/site/getting-started/sample-names';
import { addSampleCommunity } from './sample-community';
import { addSampleMember } from './sample-member';
import { addSampleStudy } from './sample-study';
import { addSampleText } from './sample-text';

const CONVERSATION = [
  'This is a sample message. Welcome to the chat room.',
  'Another sample. Open a private window and sign in under a second name, and you can watch messages arrive.',
];

const VERSE = [
  'This is a sample, to show what a post can hold: verse, a footnote, a table and topics.',
  '## Verse',
  '> Lead, Kindly Light, amid the encircling gloom,\n>     Lead Thou me on!\n> The night is dark, and I am far from home,\n>     Lead Thou me on![^1]',
  '## A table',
  '| Greek | Spelt in English | Meaning |\n| - | - | - |\n| φῶς | *phōs* | light |\n| λόγος | *logos* | word |\n| σοφία | *sophia* | wisdom |',
  '[^1]: John Henry Newman, *The Pillar of the Cloud* (1833).',
].join('\n\n');

const POSTS = [
  {
    title: 'Sample post: how to write one',
    content:
      'This is a sample. Log in, open **Blogs** and choose **Manage Blogs** to write your own.\n\n## Three ways to begin\n\n- Type in the editor, which shows *italic* and **bold** as they will look.\n- Paste from Word or Google Docs.\n- Open a Word file.',
  },
  {
    title: 'Sample post: Γνῶσις',
    content:
      'This is a sample. Titles and text can be in any script.\n\nThe Greek word γνῶσις means knowledge, of the kind that one has of a person or a place. Search for it with or without its accent.\n\nA citation of the library opens where it stands: try Lamp 2.',
  },
  {
    title: 'Sample post: verse, a footnote and a table',
    content: VERSE,
    topics: ['Samples', 'Hymns', 'Greek words'],
  },
];

async function addSampleEvent(): Promise<void> {
  const date = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
  await events.merge(SAMPLE, {
    title: 'Sample event: a weekly reading group',
    description:
      'This is a sample. Administrators add and cancel events under Administration.',
    readings: 'Lamp 1–3',
    date,
    startTime: '19:00',
    endTime: '20:00',
    zone: 'America/Chicago',
    repeat: 'weekly',
    online: true,
    joinUrl: 'https://example.org/join',
    updatedAt: Date.now(),
    endKey: '9999 sample',
  });
}

/** A little content for an empty local site, each piece of it labelled as a sample. */
export async function addSampleData(): Promise<void> {
  await addSampleEvent();
  await addSampleText();
  await addSampleLessons();
  for (const [index, member] of SAMPLE_MEMBERS.entries()) {
    await addSampleMember(member.uid, member.name);
    await updateNodes({
      [`messages/sample-${index}`]: {
        text: CONVERSATION[index],
        sender: member.name,
        avatar: '',
        uid: member.uid,
        timestamp: Date.now() - (SAMPLE_MEMBERS.length - index) * 60_000,
      },
    });
  }
  for (const [index, post] of POSTS.entries()) {
    const { uid = '' } = SAMPLE_MEMBERS[index % SAMPLE_MEMBERS.length] ?? {};
    await savePost(await activeMember(uid), `sample-${index}`, {
      ...post,
      markdown: true,
      picture: null,
      alt: '',
      draft: false,
      basedOn: null,
      editor: SAMPLE,
    });
  }
  await addSampleCommunity();
  await addSampleStudy();
}
