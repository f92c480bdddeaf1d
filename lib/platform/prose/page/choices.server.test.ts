import { GET } from '@/app/api/admin/content/choices/route';
import { newMember } from '@/testing/people';
import { call } from '@/testing/requests';

const askAs = async (role) => call(GET, { as: await newMember({ role }) });

test('an editor gets the choices by name', async () => {
  const { body } = await askAs('editor');
  expect(body.programs).toContainEqual({
    value: 'ordination',
    label: 'Ordination',
  });
});

test.each(['member', 'faculty'])('the role %s does not', async (role) => {
  expect((await askAs(role)).status).toBe(403);
});
