import { newMember } from '@/testing/people';
import { node } from '@/testing/stored';
import { browserOf, expectDenied } from '@/testing/web-database';

test('a member hears their own nudges, and nobody else’s', async () => {
  const [member, admin] = [
    await newMember(),
    await newMember({ role: 'admin' }),
  ];
  const path = `nudges/${member.uid}`;
  await node(path).set('mark');
  expect(await browserOf(member).read(path)).toBe('mark');
  await expectDenied(browserOf(admin).read(path));
  await expectDenied(browserOf().read(path));
  await expectDenied(browserOf(member).write({ [path]: 'other' }));
});

test('only staff in good standing hear the staff’s nudges, and none of them writes one', async () => {
  const path = 'nudges/staff';
  await node(path).set('mark');
  for (const role of ['faculty', 'admin']) {
    const browser = browserOf(await newMember({ role }));
    expect(await browser.read(path)).toBe('mark');
    await expectDenied(browser.write({ [path]: 'other' }));
  }
  for (const standing of [{}, { role: 'admin', status: 'suspended' }])
    await expectDenied(browserOf(await newMember(standing)).read(path));
  await expectDenied(browserOf().read(path));
});

test('settings, deletions and barred addresses are closed to every browser', async () => {
  const admin = await newMember({ role: 'admin' });
  const paths = [
    'nudges',
    'siteSettings',
    'siteSettings/approval',
    'deletions',
    `deletions/${admin.uid}`,
    'barredEmails',
    'barredEmails/code',
  ];
  for (const browser of [browserOf(), browserOf(admin)])
    for (const path of paths) {
      await expectDenied(browser.read(path));
      await expectDenied(browser.write({ [path]: true }));
      await expectDenied(browser.write({ [path]: null }));
    }
});
