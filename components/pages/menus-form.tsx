'use client';

import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Difference } from '@/components/history/difference';
import { History } from '@/components/history/history';
import { OriginalChanged } from '@/components/history/original-changed';
import type { Subject } from '@/components/history/subject';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { ButtonRow, Form } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { Loaded } from '@/components/ui/states';
import { UnsavedNotice } from '@/components/ui/unsaved-notice';
import { CONTENT_API, useFreshApi } from '@/lib/features/pages/client';
import type { PageList, PageRow } from '@/lib/features/pages/schema';
import {
  arranged,
  type MenuLink,
  type MenuName,
  MENUS,
  type Navigation,
  navigationInWords,
} from '@/lib/platform/content/navigation';
import { callApi } from '@/lib/platform/http/member-client';
import { useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import { MenuEditor } from './menu-editor';

const PATH = `${CONTENT_API}/facts/navigation`;

interface Stored {
  value: Navigation;
  version: string;
  originalChanged?: boolean;
}

type Values = Record<MenuName, MenuLink[]> & { basedOn: string };

function requireLabels(values: Values): void {
  const faulty = MENUS.flatMap((menu) => values[menu]).find(
    ({ label }) => !label.trim() || label.trim().length > LIMITS.menuLabel,
  );
  if (faulty)
    throw new AppError(
      'invalid',
      `The link to ${faulty.href} needs words, of at most ${LIMITS.menuLabel} characters.`,
    );
}

function Menus({
  stored,
  pages,
  reload,
}: {
  stored: Stored;
  pages: PageRow[];
  reload: () => Promise<unknown>;
}): ReactNode {
  const { uid } = useMember();
  const router = useRouter();
  const present = arranged(stored.value, pages);

  async function put(value: unknown, basedOn: string): Promise<Stored> {
    const saved = await callApi<Stored>('PUT', PATH, {
      value,
      basedOn,
    }).finally(reload);
    router.refresh();
    return saved;
  }

  const form = useForm<Values, [], Stored>({
    key: `menus/${uid}`,
    initial: { ...present, basedOn: stored.version },
    save({ values, changes }) {
      requireLabels(values);
      const { bar, footer, basedOn } = values;
      // Until it is arranged, the seminary's goes on following its pages' labels.
      const seminary = changes.seminary ?? stored.value.seminary;
      return put({ bar, seminary, footer }, basedOn);
    },
    rebase: ({ version }) => ({ basedOn: version }),
  });
  const { basedOn, ...mine } = form.values;
  const contested =
    form.error?.code === 'conflict' && basedOn !== stored.version;
  const subject: Subject = {
    editKey: 'facts/navigation',
    asText: navigationInWords,
    onRestore: ({ value }) => put(value, stored.version),
  };

  function overrule(): void {
    form.set({ basedOn: stored.version });
    void form.submit();
  }

  return (
    <div className="flex flex-col gap-5">
      {stored.originalChanged && <OriginalChanged {...subject} />}
      <UnsavedNotice form={form} />
      <Form error={form.error} onSubmit={form.submit}>
        {contested && (
          <>
            <Difference
              from={navigationInWords(present)}
              to={navigationInWords(mine)}
              added="are only in yours"
              removed="are only in the menus as they are now"
            />
            <ButtonRow>
              <Button onClick={overrule}>Save mine instead</Button>
            </ButtonRow>
          </>
        )}
        {MENUS.map((menu) => (
          <MenuEditor
            key={menu}
            menu={menu}
            links={mine[menu]}
            pages={pages}
            onChange={(links) => form.set({ [menu]: links, basedOn })}
          />
        ))}
        {form.status === 'saved' && (
          <News tone="success">The menus were saved.</News>
        )}
        <ButtonRow>
          <Button type="submit" busy={form.busy}>
            Save the menus
          </Button>
          {form.dirty && form.status !== 'restored' && (
            <ActionButton
              action={async () => form.discard()}
              question="What you changed will be lost."
            >
              Discard changes
            </ActionButton>
          )}
          <History {...subject} />
        </ButtonRow>
      </Form>
    </div>
  );
}

export function MenusForm(): ReactNode {
  const navigation = useFreshApi<Stored>(PATH);
  const listing = useFreshApi<PageList>(`${CONTENT_API}/pages`);
  return (
    <Loaded from={navigation}>
      {(stored) => (
        <Loaded from={listing}>
          {({ pages }) => (
            <Menus
              stored={stored}
              pages={pages}
              reload={() => navigation.mutate()}
            />
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
