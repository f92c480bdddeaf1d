import { accountRoute, privateFile } from '@/lib/platform/http/route';
import { deleteOwnAccount } from '@/lib/site/account/deletion';
import { ownData } from '@/lib/site/account/download';
import { ownerOf } from '@/lib/site/account/owner';

export const GET = accountRoute(async ({ identity }) =>
  privateFile(await ownData(ownerOf(identity)), 'application/zip'),
);

export const DELETE = accountRoute(({ identity }) =>
  deleteOwnAccount(ownerOf(identity)),
);
