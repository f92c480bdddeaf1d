import { absentMember } from './accounts';
import { card, confirm, logInAsAdmin, loseAnswer } from './admin-screen';
import { audit } from './audit';
import { button, messageBox, row, say } from './chat-screen';
import { expect, test, unique } from './fixtures';
import { publish } from './posts';

const TEXT = `# The lamp

3. The kingdom is [within].
4. Trim the wick,
    and the flame stands up.
4. Split the wood.`;

test('a text is added and corrected, its citations open in place, and then it is kept for members', async ({
  page: admin,
  newMember,
  newVisitor,
}) => {
  const id = `q${unique()}`;
  const name = `Q${id.slice(1)}`;
  const post = await publish(await absentMember(), {
    content: `See *${name}* 3–4, and meet ${name} 3pm.`,
    markdown: true,
  });

  await logInAsAdmin(admin, '/admin/library');
  await admin.getByRole('link', { name: 'Add a text' }).click();
  await expect(admin.getByLabel('Cited as')).toBeVisible();
  await admin.locator('input[type=file]').setInputFiles({
    name: `${id}.txt`,
    mimeType: 'text/plain',
    buffer: Buffer.from(TEXT),
  });
  await expect(admin.getByLabel('Title')).toHaveValue(name);
  await admin.getByLabel('Credit').fill('A sample.');
  await button(admin, 'Show the passages').click();
  await expect(admin.getByText('The number 4 is out of order')).toBeVisible();
  await audit(admin, 'the passages before saving');
  await button(admin, 'Go to line 6').click();
  await admin.keyboard.press('Delete');
  await admin.keyboard.type('77');
  await button(admin, 'Show the passages').click();
  await expect(admin.getByText('3 passages: 3–77')).toBeVisible();
  await loseAnswer(admin, /\/api\/admin\/library\//);
  await button(admin, 'Save').click();
  await expect(admin.getByText('could not be reached')).toBeVisible();
  await button(admin, 'Save').click();
  await expect(admin.getByText(`“${name}” is in the library.`)).toBeVisible();

  const plain = await newVisitor({ javaScriptEnabled: false });
  await plain.goto(`/posts/${post.slug}`);
  await plain.getByRole('link', { name: `${name} 3` }).click();
  await expect(plain).toHaveURL(`/library/${id}/3-4`);
  await expect(plain.getByRole('link', { name: post.title })).toBeVisible();

  const visitor = await newVisitor({
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await visitor.goto(`/posts/${post.slug}`, { waitUntil: 'networkidle' });
  await visitor.getByRole('link', { name: `${name} 3–4` }).click();
  const passage = visitor.getByRole('dialog', { name: `${name} 3–4` });
  await expect(passage).toContainText('The kingdom is [within].');
  await expect(visitor).toHaveURL(`/posts/${post.slug}`);
  await audit(visitor, 'a citation, opened');
  await passage.getByRole('link', { name: 'Open in the library' }).click();
  await visitor.getByRole('link', { name: 'Next' }).click();
  await expect(visitor).toHaveURL(`/library/${id}/77`);
  await button(visitor, 'Copy citation').click();
  await expect(visitor.getByText('Copied')).toBeVisible();
  expect(await visitor.evaluate(() => navigator.clipboard.readText())).toBe(
    `${name} 77 (${visitor.url()})`,
  );
  await audit(visitor, 'a passage');

  await card(admin, name).getByRole('link', { name: 'Edit' }).click();
  await admin.getByLabel('Only members may read it').check();
  await button(admin, 'Show the passages').click();
  await button(admin, 'Save').click();
  await expect(card(admin, name)).toContainText('For members');
  expect(await (await visitor.reload()).text()).not.toContain('Split the wood');
  await expect(visitor.getByText('Log in to read this text')).toBeVisible();

  const { page } = await newMember({ path: `/library/${id}/77` });
  await button(page, 'Discuss this').click();
  await expect(messageBox(page)).toHaveValue(`${name} 77: `);
  await say(page, `${name} 77: what wood?`);
  await row(page, `${name} 77: what wood?`)
    .getByRole('link', { name: `${name} 77` })
    .click();
  await expect(page.getByRole('dialog')).toContainText('Split the wood.');

  await confirm(admin, card(admin, name), `Delete ${name}`);
  expect((await visitor.reload()).status()).toBe(404);
});
