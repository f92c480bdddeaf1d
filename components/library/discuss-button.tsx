import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { TextButton } from '@/components/ui/text-button';
import { createDraft } from '@/lib/features/chat/draft';
import { routes } from '@/lib/shared/routes';

interface DiscussButtonProps {
  uid: string;
  citation: string;
}

/** Opens the chat with the citation in the message box, after whatever was there. It sends nothing. */
export default function DiscussButton({
  uid,
  citation,
}: DiscussButtonProps): ReactNode {
  const router = useRouter();

  function discuss(): void {
    const draft = createDraft(uid, '');
    const { text } = draft.state.get().current;
    const opening = `${citation}: `;
    if (!text.endsWith(opening))
      draft.type(text ? `${text}\n${opening}` : opening);
    router.push(routes.chat);
  }

  return <TextButton onClick={discuss}>Discuss this</TextButton>;
}
