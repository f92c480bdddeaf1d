export const furnish = async () => ['/api/admin/mail'];
