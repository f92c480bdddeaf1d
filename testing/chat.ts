import { serverTimestamp } from 'firebase/database';
import { type Person, unique } from './people';
import { node } from './stored';

export const NOW = serverTimestamp();

/** The changes that a browser writes to send a message. */
export const sending = (person: Person, id: string, fields = {}) => ({
  [`messages/${id}`]: {
    text: 'Peace',
    sender: person.name,
    avatar: '',
    uid: person.uid,
    timestamp: NOW,
    ...fields,
  },
  [`chatState/${person.uid}/lastSent`]: { id, at: NOW },
});

/** Stores a message past the rules, and returns its path. */
export async function storedMessage(person: Person, fields = {}) {
  const path = `messages/${unique()}`;
  await node(path).set({
    text: 'Peace',
    sender: person.name,
    avatar: '',
    uid: person.uid,
    timestamp: Date.now(),
    ...fields,
  });
  return path;
}

export const pictureOf = ({ uid }: Person, name = 'image.jpg') =>
  `/media/messageImages/${uid}/folder/${name}`;
