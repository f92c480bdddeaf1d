import 'server-only';
import { confirmedEmails } from '@/lib/firebase/confirmed-emails';
import { settings } from '@/lib/platform/config/server';
import { type Actor, hasRole, ROLES } from '@/lib/platform/identity/schema';
import { readMember } from '@/lib/platform/identity/server';
import { canSendMail } from '@/lib/platform/mail/send';
import {
  channelOf,
  choicesOf,
  saveChoices,
} from '@/lib/platform/notices/choices';
import type { NoticeKind } from '@/lib/platform/notices/kind';
import type { ChoiceChange, ShownChoices } from '@/lib/platform/notices/schema';
import { readStopToken, WEEKLY_LETTER } from '@/lib/platform/notices/stopping';
import { devicesOf } from '@/lib/platform/push/devices';
import { AppError } from '@/lib/shared/errors';
import { KINDS } from './kinds';

const rank = ({ role = 'member' }: NoticeKind): number => ROLES.indexOf(role);

/** Every member's come first, and the staff's last. */
async function kindsFor(actor: Actor): Promise<NoticeKind[]> {
  const offered = KINDS.map(async (kind) =>
    hasRole(actor, kind.role ?? 'member') &&
    ((await kind.offeredTo?.(actor)) ?? true)
      ? [kind]
      : [],
  );
  return (await Promise.all(offered)).flat().sort((a, b) => rank(a) - rank(b));
}

export async function shownChoices(actor: Actor): Promise<ShownChoices> {
  const { uid } = actor;
  const [choices, kinds, devices, emails] = await Promise.all([
    choicesOf(uid),
    kindsFor(actor),
    devicesOf(uid),
    confirmedEmails(canSendMail() ? [uid] : []),
  ]);
  return {
    weekly: choices.weekly,
    discreet: choices.discreet,
    kinds: kinds.map((kind) => ({
      name: kind.name,
      label: kind.label,
      channel: channelOf(kind, choices),
    })),
    email: emails.get(uid) ?? '',
    pushKey: settings().push?.publicKey ?? null,
    devices: devices.map(({ endpoint }) => endpoint),
  };
}

export async function changeChoices(
  actor: Actor,
  change: ChoiceChange,
): Promise<ShownChoices> {
  const offered = (await kindsFor(actor)).map(({ name }) => name);
  const unknown = Object.keys(change.channels ?? {}).find(
    (name) => !offered.includes(name),
  );
  if (unknown)
    throw new AppError(
      'invalid',
      `“${unknown}” is not a kind of notice that you can get.`,
    );
  await saveChoices(actor.uid, change);
  return shownChoices(actor);
}

/** What an email's link would stop, and whether it all has been. Null if the site did not make the link. */
export async function stoppable(
  token: string,
): Promise<{ labels: string[]; stopped: boolean } | null> {
  const claim = await readStopToken(token);
  if (!claim) return null;
  const [member, choices] = await Promise.all([
    readMember(claim.uid),
    choicesOf(claim.uid),
  ]);
  const letter = claim.kinds.includes(WEEKLY_LETTER);
  const kinds = KINDS.filter(({ name }) => claim.kinds.includes(name));
  const going =
    (letter && choices.weekly) ||
    kinds.some((kind) => channelOf(kind, choices) !== 'none');
  return {
    labels: [
      ...(letter ? ['The weekly letter'] : []),
      ...kinds.map(({ label }) => label),
    ],
    stopped: !going || (member?.status ?? 'leaving') === 'leaving',
  };
}
