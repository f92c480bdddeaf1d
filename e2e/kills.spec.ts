import { button, messageBox, row } from './chat-screen';
import { expect } from './fixtures';
import { test } from './fragile-site';
import { samplePicture } from './sample-picture';
import { typedContact, typedPost } from './typed-forms';

// lib/site/killed.server.test.ts tries every other moment at which these can be cut short.
test('the site and its backend are killed during an upload, a post and a contact message, and each retry makes one @thorough', async ({
  site,
  page,
  newMember,
}) => {
  test.slow();
  const member = await newMember();
  const post = await typedPost(member);
  const contact = await typedContact(page);
  const chat = await member.page.context().newPage();
  await chat.goto('/meta');
  await messageBox(chat).fill(post.title);
  const picture = await samplePicture();
  const stored = async (path: string) =>
    (await site.database().ref(path).get()).val() ?? {};
  const posts = async () =>
    Object.values(await stored('blogPosts')).filter(
      ({ title }) => title === post.title,
    );
  const enquiries = async () => {
    const all = site.firestore().collection('enquiries');
    return (await all.where('name', '==', contact.name).get()).size;
  };

  const { Firestore, Storage } = site.relays;
  await Promise.all([Firestore.hang(), Storage.hang()]);
  await Promise.all([
    Firestore.caught(),
    Storage.caught(),
    contact.send(),
    chat.locator('input[type=file]').setInputFiles(picture),
  ]);
  await Promise.all([Storage.caught(), post.send()]);
  await site.kill();
  await expect(chat.getByText('The picture was not added.')).toBeVisible();
  for (const form of [post, contact]) {
    await expect(form.alert).toContainText('try again');
    await form.expectKept();
  }

  Firestore.refuse();
  Storage.refuse();
  await site.start();
  expect([await posts(), await enquiries()]).toEqual([[], 0]);
  for (const form of [post, contact]) {
    await form.send();
    await expect(form.receipt).toBeVisible();
  }
  expect(await posts()).toMatchObject([{ slug: post.title }]);
  expect(await enquiries()).toBe(1);

  await button(chat, 'Retry').click();
  await expect(
    chat.getByAltText('The picture that you attached'),
  ).toBeVisible();
  await button(chat, 'Send').click();
  await expect(row(chat, post.title)).toHaveCount(1);
  const shown = row(chat, post.title).locator('img[src^="/media/"]');
  await expect(shown).not.toHaveJSProperty('naturalWidth', 0);
});
