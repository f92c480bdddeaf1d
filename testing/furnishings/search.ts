export const furnish = async ({ word }) => [`/api/search?q=${word}`];
