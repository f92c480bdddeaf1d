import type { ReactNode } from 'react';
import type { AppError } from '@/lib/shared/errors';
import { Button } from './button';
import { ButtonRow } from './form';
import { Notice } from './notice';

/** The choice of what to do about a file that did not arrive. */
export function UploadFailure({
  noun,
  error,
  upload: { retry, cancel },
  ifTooLarge,
}: {
  noun: string;
  error: AppError;
  upload: Record<'retry' | 'cancel', () => void>;
  ifTooLarge?: string;
}): ReactNode {
  const hopeless = ['invalid', 'too-large'].includes(error.code);
  return (
    <Notice
      tone="error"
      action={
        <ButtonRow>
          {!hopeless && <Button onClick={retry}>Retry</Button>}
          <Button look="secondary" onClick={cancel}>
            Go on without it
          </Button>
        </ButtonRow>
      }
    >
      The {noun} was not added. {error.message}
      {error.code === 'too-large' && ifTooLarge && ` ${ifTooLarge}`}
    </Notice>
  );
}
