import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { changes } from '@/lib/features/chat/changes';
import { createDraft } from '@/lib/features/chat/draft';
import { outbox } from '@/lib/features/chat/outbox';
import { useOutgoing } from '@/lib/features/chat/use-room';
import { useStore } from '@/lib/platform/browser/use-store';
import { useMember } from '@/lib/platform/identity/use-session';

/** What a member was writing when a room closed to them, so that they can copy it. */
export function Unsent({ room }: { room: string }): ReactNode {
  const { uid } = useMember();
  const [draft] = useState(() => createDraft(uid, room));
  const { current, editing } = useStore(draft.state);
  const messages = useOutgoing(room);
  const waiting = useStore(changes.waiting).filter(
    (each) => each.room === room,
  );
  const texts = [...messages, ...waiting, editing?.setAside, current].flatMap(
    (each) => each?.text.trim() || [],
  );
  if (texts.length + messages.length + waiting.length === 0) return null;

  async function discard(): Promise<void> {
    messages.forEach(outbox.remove);
    waiting.forEach(changes.remove);
    draft.clear();
  }
  return (
    <section className="flex flex-col items-start gap-3 card p-4">
      <h2 className="text-xl">Not sent</h2>
      {texts.map((text, index) => (
        <p key={index} dir="auto" className="typed">
          {text}
        </p>
      ))}
      {texts.length === 0 && <p>Your last change did not reach this room.</p>}
      <ActionButton action={discard} question="Discard what you wrote?">
        Discard
      </ActionButton>
    </section>
  );
}
