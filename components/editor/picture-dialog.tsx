import { NodeSelection, Selection } from '@tiptap/pm/state';
import type { ReactNode } from 'react';
import { UploadStatus } from '@/components/pictures/upload-status';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { FileButton } from '@/components/ui/file-button';
import { ButtonRow, Form } from '@/components/ui/form';
import { addPictures } from '@/lib/features/editor/clipboard';
import { selectedNode } from '@/lib/features/editor/finding';
import { isPicture } from '@/lib/features/editor/schema';
import type { Editing } from '@/lib/features/editor/use-view';
import type { PictureUpload } from '@/lib/features/pictures/use-picture-upload';
import { LIMITS } from '@/lib/shared/limits';

interface PictureDialogProps extends Editing {
  upload: PictureUpload;
  onClose: () => void;
}

/** Adds a picture, or describes the selected one. Each keystroke goes straight into the text, so none can be lost. */
export function PictureDialog({
  view,
  state,
  upload,
  onClose,
}: PictureDialogProps): ReactNode {
  const selected = selectedNode(state);
  const picture = selected && isPicture(selected) ? selected : undefined;

  function add(file: File): void {
    const at = addPictures(view, [file]);
    const { tr, doc } = view.state;
    view.dispatch(tr.setSelection(NodeSelection.create(doc, at)));
  }

  function set(name: string, value: string): void {
    const { tr, selection } = view.state;
    view.dispatch(tr.setNodeAttribute(selection.from, name, value));
  }

  function finish(): void {
    const { selection, doc, tr } = view.state;
    if (picture)
      view.dispatch(
        tr
          .setSelection(Selection.near(doc.resolve(selection.to)))
          .scrollIntoView(),
      );
    onClose();
  }

  return (
    <Dialog title="Picture in the text" closeButton={false} onClose={finish}>
      <Form onSubmit={finish}>
        {picture ? (
          <>
            <Field
              autoFocus
              label="Caption"
              hint="It shows under the picture."
              value={picture.attrs.caption}
              onChange={({ target }) => set('caption', target.value)}
            />
            <Field
              label="Description"
              hint="For readers who cannot see it."
              value={picture.attrs.alt}
              onChange={({ target }) => set('alt', target.value)}
            />
            <UploadStatus upload={upload} />
            <ButtonRow>
              <Button type="submit">Done</Button>
            </ButtonRow>
          </>
        ) : (
          <>
            <p className="text-base text-muted">
              Up to {LIMITS.fileBytes / 2 ** 20} MB. We remove its location
              data.
            </p>
            <ButtonRow>
              <FileButton accept="image/*" onChoose={add}>
                {(open) => <Button onClick={open}>Choose a picture</Button>}
              </FileButton>
              <Button look="secondary" onClick={onClose}>
                Cancel
              </Button>
            </ButtonRow>
          </>
        )}
      </Form>
    </Dialog>
  );
}
