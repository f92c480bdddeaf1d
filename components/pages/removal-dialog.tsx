import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { ButtonRow } from '@/components/ui/form';
import { Loaded } from '@/components/ui/states';
import { pagePath, useFreshApi } from '@/lib/features/pages/client';
import type { Dependents, OpenPage } from '@/lib/features/pages/schema';

const OUTCOMES = {
  Hide: 'Visitors will not be able to read it or find it. You can show it again at any time.',
  Delete:
    'Its address will lead nowhere. You can bring it back from the list of pages.',
};

const Listed = ({
  lead,
  items,
}: {
  lead: string;
  items: string[];
}): ReactNode => (
  <div>
    <p className="font-semibold">{lead}</p>
    <ul className="mt-2 list-disc pl-6 wrap-anywhere">
      {items.map((item, at) => (
        <li key={at}>{item}</li>
      ))}
    </ul>
  </div>
);

interface RemovalDialogProps {
  page: OpenPage;
  verb: keyof typeof OUTCOMES;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
}

/** Says what would break before a page is hidden or deleted. */
export function RemovalDialog({
  page,
  verb,
  onConfirm,
  onClose,
}: RemovalDialogProps): ReactNode {
  const dependents = useFreshApi<Dependents>(`${pagePath(page.name)}/links`);
  return (
    <Dialog title={`${verb} “${page.title}”?`} onClose={onClose}>
      <Loaded from={dependents}>
        {({ links, programs }) => (
          <div className="flex flex-col gap-5">
            {programs.length > 0 ? (
              <Listed
                lead="It must stay until an administrator gives these programs another page:"
                items={programs}
              />
            ) : (
              <p>{OUTCOMES[verb]}</p>
            )}
            {links.length > 0 ? (
              <Listed lead="These link to it:" items={links} />
            ) : (
              <p>No page or menu links to it.</p>
            )}
            <ButtonRow>
              <Button look="secondary" onClick={onClose}>
                Keep it
              </Button>
              {programs.length === 0 && (
                <ActionButton look="danger" action={onConfirm}>
                  {verb} it
                </ActionButton>
              )}
            </ButtonRow>
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
