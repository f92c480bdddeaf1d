import 'server-only';
import { newCode } from '@/lib/features/credentials/code';
import { credentials } from '@/lib/features/credentials/records';
import { credentialFields } from '@/lib/features/credentials/server';
import { logLine } from '@/lib/platform/audit/server';
import { currentContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import type { Sequel } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { requireMarkable } from './ledger';
import { markedFile } from './marked-file';
import type { Decision } from './schema';
import {
  addAct,
  enrolmentToJudge,
  erasedCode,
  issuedCode,
  requireOpen,
} from './store';
import { type Held, progressIn, termsIn } from './terms';

/** Finishing the written work does not ordain anyone, and the certificate must not say that it does. */
function awardFor(enrolment: Held): string {
  const { kind, name, award } = termsIn(enrolment);
  return kind === 'orders'
    ? `Certificate of the Written Requirements for ${name}`
    : award;
}

export async function decide(
  actor: Actor,
  id: string,
  decision: Decision,
): Promise<void> {
  const enrolment = await enrolmentToJudge(actor, id);
  const { student } = enrolment;
  const file =
    'upload' in decision && decision.upload
      ? await markedFile(actor, enrolment, decision.upload)
      : null;

  const erased = decision.type === 'issued' && (await erasedCode(enrolment));
  const content = await currentContent();
  const program = `“${termsIn(enrolment).name}”`;
  const logged = (deed: string): Sequel[] => [logLine(actor, deed, student)];

  await addAct(actor, enrolment, decision, (before) => {
    if (before.history.length !== decision.basedOn) {
      throw new AppError(
        'conflict',
        'Someone else has acted on this since you opened it. Nothing was changed, and your words are kept. Close this to see what they did.',
      );
    }
    switch (decision.type) {
      case 'tuition':
        requireOpen(actor, before, 'tuition');
        requireMarkable(before, decision.tuition);
        return {
          deed: { type: 'tuition', tuition: decision.tuition },
          sequels: logged(
            `marked the tuition of {member} for ${program} as ${decision.tuition}`,
          ),
        };
      case 'issued': {
        const code = newCode();
        const { holder, date } = decision;
        const fields = credentialFields(
          code,
          {
            holder,
            date,
            kind: 'award',
            award: awardFor(before),
            holderUid: student,
          },
          content,
        );
        return {
          deed: { type: 'issued', code },
          also: [credentials.merging(code, fields)],
          sequels: logged(`issued “${awardFor(before)}” to {member}`),
          again: erased === issuedCode(before),
        };
      }
      case 'regraded': {
        const { type, step, grade } = decision;
        if (!progressIn(before).accepted.includes(step))
          throw new AppError('conflict', 'That work has not been accepted.');
        return {
          deed: { type, step, grade },
          sequels: logged(`corrected a grade of {member} for ${program}`),
        };
      }
      case 'accepted':
      case 'returned':
        return {
          deed: {
            type: decision.type,
            message: decision.message,
            step: progressIn(before).step?.id ?? '',
            grade: decision.grade,
            upload: decision.upload,
            ...(file && { file }),
          },
          sequels: logged(
            `${decision.type} the work of {member} for ${program}`,
          ),
        };
      default:
        return {
          deed: { type: decision.type, message: decision.message },
          sequels: logged(
            decision.type === 'admitted'
              ? `admitted {member} to ${program}`
              : `declined the application of {member} for ${program}`,
          ),
        };
    }
  });
}
