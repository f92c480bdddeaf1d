export async function furnish({ word, member, write }) {
  const date = '2090-03-05';
  await write(member, 'PUT', `/api/events/${word}/answer`, { date, guests: 1 });
  return [
    `/api/events/${word}/answer?date=${date}`,
    `/api/admin/events/${word}/answers`,
    `/api/admin/events/${word}/answers/export?date=${date}`,
  ];
}
