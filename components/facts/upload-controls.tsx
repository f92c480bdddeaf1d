import { type ReactNode, useEffect } from 'react';
import { PictureButtons } from '@/components/pictures/picture-buttons';
import { UploadStatus } from '@/components/pictures/upload-status';
import { Button } from '@/components/ui/button';
import { Checkbox, Field } from '@/components/ui/field';
import { FileButton } from '@/components/ui/file-button';
import { ButtonRow } from '@/components/ui/form';
import type { PictureField } from '@/lib/features/facts/field';
import { fieldsIn, textIn } from '@/lib/features/facts/values';
import { fileName } from '@/lib/features/facts/wording';
import {
  type PictureUpload,
  usePictureUpload,
  useUpload,
} from '@/lib/features/pictures/use-picture-upload';
import { LIMITS } from '@/lib/shared/limits';
import { type ControlProps, faultIn, useEditing } from './editing';
import { FieldSet } from './field-set';

function useHeldOpen({ pending }: PictureUpload): void {
  const { beginUpload } = useEditing();
  const waiting = Boolean(pending);
  useEffect(
    () => (waiting ? beginUpload() : undefined),
    [waiting, beginUpload],
  );
}

export function PictureControl({
  field,
  path,
  value,
  onChange,
}: ControlProps<PictureField>): ReactNode {
  const { faults } = useEditing();
  const picture = fieldsIn(value);
  const [url, alt] = [textIn(picture.url), textIn(picture.alt)];
  const upload = usePictureUpload('church', (uploaded) =>
    onChange({ ...uploaded, ...(field.described && { alt }) }),
  );
  useHeldOpen(upload);
  const altFault = faultIn(faults, [...path, 'alt']);
  return (
    <FieldSet
      field={field}
      error={altFault ? undefined : faultIn(faults, path)}
    >
      {url && (
        <img
          src={`${url}?w=480`}
          alt={`The ${field.noun}`}
          className="max-h-40 max-w-full self-start rounded-md border border-line bg-white"
        />
      )}
      <PictureButtons
        noun={field.noun}
        upload={upload}
        onRemove={url ? () => onChange(undefined) : undefined}
      />
      {url && field.described && (
        <Field
          as="textarea"
          rows={2}
          label="What it shows"
          hint="For someone who cannot see it."
          limit={LIMITS.pictureAlt}
          error={altFault}
          value={alt}
          onChange={({ target }) => onChange({ ...picture, alt: target.value })}
        />
      )}
    </FieldSet>
  );
}

/** An uploaded file, an address elsewhere, or `true` for a copy that a reader asks for. */
export function PdfControl({
  field,
  path,
  value,
  onChange,
}: ControlProps): ReactNode {
  const { faults } = useEditing();
  const upload = useUpload<{ url: string }>(
    '/api/admin/content/documents',
    ({ url }) => onChange(url),
  );
  useHeldOpen(upload);
  const address = textIn(value);
  const uploaded = address.startsWith('/media/');
  return (
    <FieldSet field={field} error={faultIn(faults, path)}>
      {uploaded && (
        <a href={address} className="py-2 wrap-anywhere link">
          {fileName(address)}
        </a>
      )}
      <ButtonRow>
        <FileButton accept="application/pdf" onChoose={upload.choose}>
          {(open) => (
            <Button look="secondary" onClick={open}>
              {uploaded ? 'Replace the' : 'Upload a'} PDF
            </Button>
          )}
        </FileButton>
        {uploaded && (
          <Button look="secondary" onClick={() => onChange(undefined)}>
            Remove the PDF
          </Button>
        )}
      </ButtonRow>
      <p className="text-base text-muted">
        Up to {LIMITS.fileBytes / 2 ** 20} MB. Anyone will be able to download
        it, so upload only what the church may share.
      </p>
      <UploadStatus upload={upload} noun="PDF" />
      {!uploaded && (
        <Field
          label="Or its address on another site"
          type="url"
          value={address}
          onChange={({ target }) => onChange(target.value || undefined)}
        />
      )}
      {!address && (
        <Checkbox
          label="Or let readers ask for a copy"
          checked={value === true}
          onChange={({ target }) => onChange(target.checked || undefined)}
        />
      )}
    </FieldSet>
  );
}
