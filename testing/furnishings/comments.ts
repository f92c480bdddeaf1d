export async function furnish({ word, admin, member, write }) {
  const comment = { post: word, answers: null, text: word, public: true };
  await write(admin, 'PUT', `/api/comments/${word}`, comment);
  await write(admin, 'PATCH', `/api/comments/${word}`, {
    text: `${word}.`,
    public: true,
  });
  await write(member, 'PUT', `/api/comments/${word}-reply`, {
    ...comment,
    answers: word,
  });
  const discussion = `/api/posts/${word}/discussion`;
  await write(member, 'PUT', discussion, { closed: false });
  return [discussion, `/api/posts/${word}/comments`];
}
