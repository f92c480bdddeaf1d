import { useEffect, useEffectEvent } from 'react';
import { callApi } from '@/lib/platform/http/member-client';
import { type FormState, useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { addressFor } from './address';
import { CONTENT_API, pagePath } from './client';
import type { DraftMark, Opened, Proposal, Published, Words } from './schema';

export interface PageValues extends Proposal {
  draft: DraftMark | null;
}

/** Which page, and which draft of it. Either may be empty. */
export interface Target {
  page: string;
  draft: string;
}

type Intent = 'publish' | 'draft';

/** What the next save is based on. */
type Saved = Pick<PageValues, 'page' | 'basedOn' | 'draft'>;

export interface PageForm extends FormState<PageValues, [Intent]> {
  /** Also notes which version is being changed, so that a later one is not overwritten unseen. */
  change: (fields: Partial<PageValues>) => void;
}

export const sameWords = (one: Words, other: Words): boolean =>
  one.title === other.title &&
  one.description === other.description &&
  one.body === other.body;

/** Until he types an address, it follows the title. */
export function proposalOf({ draft, ...values }: PageValues): Proposal {
  const { path, title, basedOn } = values;
  const open = basedOn === null && path.endsWith('/');
  return { ...values, path: open ? path + addressFor(title) : path };
}

function initialOf({ page, draft }: Opened): PageValues {
  if (draft) {
    const { id, at, ...proposal } = draft;
    return { ...proposal, draft: { id, at } };
  }
  return {
    page: page?.name ?? '',
    title: page?.title ?? '',
    description: page?.description ?? '',
    body: page?.body ?? '',
    path: page?.path ?? '/',
    basedOn: page?.version ?? null,
    draft: null,
  };
}

async function publish(values: PageValues): Promise<Saved> {
  const { page, path, ...sent } = proposalOf(values);
  const { version } = await callApi<Published>('PUT', pagePath(page), {
    ...sent,
    ...(sent.basedOn === null && { path }),
    draft: values.draft,
  });
  return { page, basedOn: version, draft: null };
}

async function keepAsDraft(
  { draft, ...proposal }: PageValues,
  formId: string,
): Promise<Saved> {
  const path = `${CONTENT_API}/drafts/${draft?.id ?? formId}`;
  const replaces = draft?.at ?? null;
  return {
    page: proposal.page,
    basedOn: proposal.basedOn,
    draft: await callApi<DraftMark>('PUT', path, { ...proposal, replaces }),
  };
}

export function usePageForm(
  target: Target,
  opened: Opened,
  onSaved: (target: Target) => void,
): PageForm {
  const { uid } = useMember();
  const initial = initialOf(opened);
  const form = useForm<PageValues, [Intent], Saved>({
    key: `page/${uid}/${target.page}/${target.draft}`,
    initial,
    save: ({ values, id }, intent) =>
      intent === 'publish' ? publish(values) : keepAsDraft(values, id),
    rebase: (saved) => saved,
    onSaved: ({ page, draft }) => onSaved({ page, draft: draft?.id ?? '' }),
  });

  // The tab was closed between a save and its answer.
  const landed =
    form.status === 'restored' &&
    sameWords(form.values, initial) &&
    form.values.path === initial.path;
  const forget = useEffectEvent(form.discard);
  useEffect(() => {
    if (landed) forget();
  }, [landed]);

  const { page, path, basedOn, draft } = form.values;
  return {
    ...form,
    change: (fields) => form.set({ page, path, basedOn, draft, ...fields }),
  };
}
