import { limitToFirst, orderByKey } from 'firebase/database';
import { newAccount, newMember } from '@/testing/people';
import { browserOf, expectDenied } from '@/testing/web-database';

test.each(['active', 'pending', 'suspended'])(
  'a member who is %s reads their own record, and nobody else does',
  async (status) => {
    const member = await newMember({ status });
    const path = `members/${member.uid}`;
    expect(await browserOf(member).read(path)).toMatchObject({ status });
    await expectDenied(browserOf().read(path));
    await expectDenied(browserOf(await newMember()).read(path));
  },
);

test.each([
  ['role', 'admin'],
  ['status', 'active'],
  ['displayName', 'Someone Else'],
])('nobody writes their own %s', async (field, value) => {
  for (const standing of [{}, { status: 'suspended' }, { role: 'admin' }]) {
    const member = await newMember(standing);
    await expectDenied(
      browserOf(member).write({ [`members/${member.uid}/${field}`]: value }),
    );
  }
});

test('nobody makes or removes a member record', async () => {
  const [account, suspended] = await Promise.all([
    newAccount(),
    newMember({ status: 'suspended' }),
  ]);
  const record = { displayName: account.name, status: 'active' };
  await expectDenied(
    browserOf(account).write({ [`members/${account.uid}`]: record }),
  );
  await expectDenied(
    browserOf(suspended).write({ [`members/${suspended.uid}`]: null }),
  );
});

test.each(['members', 'chatState', 'rateLimits', 'unknown'])(
  '%s cannot be listed or written by a browser',
  async (path) => {
    const member = await newMember();
    for (const browser of [browserOf(), browserOf(member)]) {
      await expectDenied(browser.read(path));
      await expectDenied(browser.read(path, orderByKey(), limitToFirst(1)));
      await expectDenied(
        browser.write({ [`${path}/uploads/${member.uid}`]: null }),
      );
    }
  },
);

test('the root cannot be read', async () => {
  await expectDenied(browserOf(await newMember()).read('/'));
});
