import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Notice } from '@/components/ui/notice';
import type { ParsedPage } from '@/lib/platform/prose/page/parse';
import { writePage } from '@/lib/platform/prose/page/write';

interface UnheldPageProps {
  body: string;
  page: ParsedPage;
  onChange: (body: string) => void;
}

/** A file may use all of MDX, and the editor would lose some of it without a word. */
export function UnheldPage({
  body,
  page: { tree, faults, isText },
  onChange,
}: UnheldPageProps): ReactNode {
  return (
    <div className="flex flex-col gap-2">
      <Notice
        action={
          !isText && (
            <Button look="secondary" onClick={() => onChange(writePage(tree))}>
              Edit without these parts
            </Button>
          )
        }
      >
        <p>
          The editor cannot hold all of this page. Its words stay as they are
          unless you change them here.
        </p>
        <ul className="mt-2 list-disc pl-6 text-base">
          {faults.slice(0, 5).map(({ line, message }, at) => (
            <li key={at}>{`Line ${line}: ${message}`}</li>
          ))}
        </ul>
      </Notice>
      <details>
        <summary className="py-2 link">Show the text as it is stored</summary>
        <Field
          as="textarea"
          label="Stored text"
          hint="The editor opens as soon as it can hold this."
          value={body}
          onChange={({ target }) => onChange(target.value)}
        />
      </details>
    </div>
  );
}
