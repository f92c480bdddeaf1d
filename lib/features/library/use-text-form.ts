import { useRouter } from 'next/navigation';
import { useSWRConfig } from 'swr';
import { callApi } from '@/lib/platform/http/member-client';
import { type FormState, useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { AppError } from '@/lib/shared/errors';
import { routes } from '@/lib/shared/routes';
import { foldedWords } from '@/lib/shared/text/fold';
import type { Editable, Source } from './schema';

export interface TextValues extends Source {
  title: string;
  names: string;
  credit: string;
  rights: string;
  membersOnly: boolean;
  /** Empty until it is first saved. */
  id: string;
  basedOn: number | null;
}

export type TextFormState = FormState<TextValues> & {
  /** Changes the words, and holds on to the version that they came from. */
  setText: (text: string) => void;
};

const valuesOf = (stored?: Editable): TextValues => ({
  title: stored?.title ?? '',
  names: stored?.names.join(', ') ?? '',
  credit: stored?.credit ?? '',
  rights: stored?.rights ?? '',
  membersOnly: stored?.membersOnly ?? false,
  text: stored?.text ?? '',
  division: stored?.division ?? 'auto',
  joinLines: stored?.joinLines ?? false,
  id: stored?.id ?? '',
  basedOn: stored?.updatedAt ?? null,
});

/** Empty for a title with no Latin letters or digits. */
const idFor = (title: string): string =>
  foldedWords(title.replace(/^\s*The |['’]/gi, ''))
    .filter((word) => /^[a-z\d]+$/.test(word))
    .join('-')
    .slice(0, 60);

const pathOf = (id: string): string => `/api/admin/library/${id}`;

export function useTextForm(stored?: Editable): TextFormState {
  const { uid } = useMember();
  const router = useRouter();
  const { mutate } = useSWRConfig();

  /** After this, the form holds the other version in every field that was not touched. */
  async function overtaken(
    id: string,
    { message }: AppError,
  ): Promise<AppError> {
    const now = await callApi<Editable>('GET', pathOf(id)).catch(
      (error: AppError) => {
        if (error.code !== 'not-found') throw error;
      },
    );
    if (now) await mutate([pathOf(id), uid], now, { revalidate: false });
    form.set({ basedOn: now?.updatedAt ?? null });
    return new AppError(
      'conflict',
      `${message} Save again to put yours in its place.`,
    );
  }

  const form: FormState<TextValues> = useForm<
    TextValues,
    [],
    Pick<TextValues, 'id' | 'basedOn'>
  >({
    key: `libraryText/${uid}/${stored?.id ?? ''}`,
    initial: valuesOf(stored),
    async save({ values: { id: known, ...values }, id: random }) {
      const id = known || idFor(values.title) || random;
      try {
        const { updatedAt } = await callApi<{ updatedAt: number }>(
          'PUT',
          pathOf(id),
          values,
        );
        return { id, basedOn: updatedAt };
      } catch (error) {
        const isStale = error instanceof AppError && error.code === 'conflict';
        throw isStale ? await overtaken(id, error) : error;
      }
    },
    rebase: (saved) => saved,
    onSaved({ id }) {
      // What this tab knows of the library is out of date.
      void mutate((key) =>
        /^\/api\/(shelf|(admin\/)?library)/.test(`${Object(key)[0]}`),
      );
      router.push(`${routes.manageLibrary}?saved=${id}`);
    },
  });
  return {
    ...form,
    setText: (text) => form.set({ text, basedOn: form.values.basedOn }),
  };
}
