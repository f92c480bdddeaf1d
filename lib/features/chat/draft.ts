import * as z from 'zod/mini';
import type { Picture } from '@/lib/features/pictures/picture';
import { discardPicture } from '@/lib/features/pictures/use-picture-upload';
import { recall, remember } from '@/lib/platform/browser/storage';
import { createStore, type Store } from '@/lib/platform/browser/store';
import { queueEdit } from './changes';
import { send } from './outbox';
import { type Composition, compositionSchema, type Message } from './schema';

const draftSchema = z.object({
  /** What the message box shows. */
  current: compositionSchema,
  /** While a sent message is being changed: that message, and what the box held before. */
  editing: z.optional(
    z.object({
      id: z.string(),
      text: z.optional(z.string()),
      pictureUrl: z.optional(z.string()),
      setAside: compositionSchema,
    }),
  ),
});

export type DraftState = z.output<typeof draftSchema>;

export interface Draft {
  state: Store<DraftState>;
  /** What was asked for, while it waits for leave to discard the words of an edit. */
  held: Store<(() => void) | null>;
  /** Keeps every tab's box the same, so that none sends again, or deletes, what another has sent. */
  followOtherTabs: () => () => void;
  type: (text: string, mentions?: string[]) => void;
  /** Notes which message a picture was chosen for. The box may hold another by the time it arrives. */
  expectPicture: () => void;
  receivePicture: (picture: Picture) => void;
  removePicture: () => void;
  replyTo: (id: string | null) => void;
  edit: (message: Message) => void;
  cancelEdit: () => void;
  submit: () => void;
  clear: () => void;
}

const EMPTY: Composition = {
  text: '',
  picture: null,
  replyTo: null,
  mentions: [],
};

/** The message box. It is stored at every change, so it survives a reload or a lost session. */
export function createDraft(uid: string, room: string): Draft {
  const key = room ? `roomDraft/${uid}/${room}` : `chatDraft/${uid}`;
  const stored = (): DraftState =>
    draftSchema.safeParse(recall(key)).data ?? { current: EMPTY };
  const state = createStore(stored());
  const held = createStore<(() => void) | null>(null);

  /** The sent message that the picture on its way is for. Undefined for a new one. */
  let pictureFor: string | undefined;

  function set(next: DraftState): void {
    remember(key, next);
    state.set(next);
  }

  const change = (fields: Partial<Composition>): void =>
    set({ ...state.get(), current: { ...state.get().current, ...fields } });

  function attach(picture: Composition['picture']): void {
    const { current, editing } = state.get();
    if (current.picture?.url !== editing?.pictureUrl)
      discardPicture(current.picture?.url);
    change({ picture });
  }

  function receivePicture(picture: Picture): void {
    const { current, editing } = state.get();
    if (editing?.id === pictureFor) return attach(picture);
    // It was for an edit that has been abandoned.
    if (pictureFor || !editing) return discardPicture(picture.url);
    discardPicture(editing.setAside.picture?.url);
    const setAside = { ...editing.setAside, picture };
    set({ current, editing: { ...editing, setAside } });
  }

  function leaveEdit(then?: () => void): void {
    function leave(): void {
      const { editing } = state.get();
      if (editing) {
        attach(null);
        set({ current: editing.setAside });
      }
      then?.();
    }
    const { current, editing } = state.get();
    if (editing && current.text.trim() && current.text !== editing.text)
      held.set(leave);
    else leave();
  }

  function submit(): void {
    const { current, editing } = state.get();
    if (editing)
      queueEdit({ room, id: editing.id }, current, editing.pictureUrl);
    else send(room, current);
    set({ current: editing?.setAside ?? EMPTY });
  }

  return {
    state,
    held,
    followOtherTabs() {
      const follow = (event: StorageEvent): void => {
        if (event.key === key) state.set(stored());
      };
      addEventListener('storage', follow);
      return () => removeEventListener('storage', follow);
    },
    receivePicture,
    cancelEdit: () => leaveEdit(),
    submit,
    clear: () => set({ current: EMPTY }),
    expectPicture: () => void (pictureFor = state.get().editing?.id),
    removePicture: () => attach(null),
    type: (text, mentions = state.get().current.mentions) =>
      change({ text, mentions }),
    replyTo: (id) => leaveEdit(() => change({ replyTo: id })),
    edit: ({ id, text, picture, mentions }) =>
      leaveEdit(() => {
        const setAside = state.get().current;
        set({
          current: { text, picture, replyTo: null, mentions },
          editing: { id, text, pictureUrl: picture?.url, setAside },
        });
      }),
  };
}
