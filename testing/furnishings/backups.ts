// A backup would hold all that the other tests have stored, so none is made.
export const furnish = async () => ['/api/admin/backups'];
