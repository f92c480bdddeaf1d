import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Checkbox } from '@/components/ui/field';
import { FileButton } from '@/components/ui/file-button';
import { FormDialog } from '@/components/ui/form-dialog';
import { Notice } from '@/components/ui/notice';
import { FOLLOWERS_API } from '@/lib/features/followers/links';
import type { ImportReport } from '@/lib/features/followers/schema';
import { withAuthorization } from '@/lib/platform/http/member-client';
import { TRANSFER_DEADLINE_MS } from '@/lib/platform/http/transfer';
import { useForm } from '@/lib/platform/http/use-form';
import { AppError } from '@/lib/shared/errors';
import { fetchJson } from '@/lib/shared/fetch';

const OUTCOMES = [
  ['already', 'Following already'],
  ['left', 'Not added, since they left this list'],
  ['declined', 'Not added, since the file says that they are not subscribed'],
  ['removed', 'Of those, removed from an earlier import'],
  ['repeated', 'Listed more than once'],
  ['unreadable', 'Rows with no address that could be read'],
] as const;

function Report({ report }: { report: ImportReport }): ReactNode {
  const { added, examples, unreadable } = report;
  return (
    <div className="flex flex-col gap-3 wrap-anywhere">
      <Notice tone={added ? 'success' : 'info'}>
        {added.toLocaleString('en-US')}{' '}
        {added === 1 ? 'follower was' : 'followers were'} added.
      </Notice>
      {OUTCOMES.filter(([name]) => report[name] > 0).map(([name, words]) => (
        <p key={name}>
          {words}: {report[name].toLocaleString('en-US')}
        </p>
      ))}
      <ul className="text-base text-muted empty:hidden">
        {examples.map(({ line, text }) => (
          <li key={line}>
            Line {line}: {text ? `“${text}”` : 'no address'}
          </li>
        ))}
        {unreadable > examples.length && <li>And more.</li>}
      </ul>
    </div>
  );
}

function sendList(
  file: File | undefined,
  consent: boolean,
): Promise<ImportReport> {
  if (!file) throw new AppError('invalid', 'Choose a file.');
  const query = new URLSearchParams({
    name: file.name,
    consent: consent ? 'yes' : 'no',
  });
  return withAuthorization((authorization) =>
    fetchJson(`${FOLLOWERS_API}?${query}`, {
      method: 'POST',
      headers: { authorization },
      body: file,
      signal: AbortSignal.timeout(TRANSFER_DEADLINE_MS),
    }),
  );
}

export function ImportDialog({
  onImported,
  onClose,
}: {
  onImported: () => unknown;
  onClose: () => void;
}): ReactNode {
  const [file, setFile] = useState<File>();
  const [report, setReport] = useState<ImportReport>();
  const form = useForm({
    initial: { consent: false },
    save: async ({ values }) => sendList(file, values.consent),
    onSaved(result) {
      setReport(result);
      return onImported();
    },
  });
  if (report)
    return (
      <Dialog title="The list was read" onClose={onClose}>
        <Report report={report} />
      </Dialog>
    );
  return (
    <FormDialog
      final
      title="Import a list"
      submit="Import"
      form={form}
      onClose={onClose}
    >
      <p>
        Choose a CSV file from Mailchimp or a spreadsheet. Only the addresses
        are kept, and importing emails nobody.
      </p>
      <div className="flex flex-wrap items-center gap-3">
        <FileButton accept=".csv,.tsv,.txt,text/csv" onChoose={setFile}>
          {(open) => (
            <Button look="secondary" onClick={open}>
              {file ? 'Choose another file' : 'Choose a file'}
            </Button>
          )}
        </FileButton>
        <span role="status" className="min-w-0 font-semibold wrap-anywhere">
          {file?.name}
        </span>
      </div>
      <Checkbox
        label="Those whom it lists as subscribed have agreed to get the church’s emails"
        {...form.checkbox('consent')}
      />
    </FormDialog>
  );
}
