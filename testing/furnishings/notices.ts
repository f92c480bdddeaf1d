export const furnish = async () => [];
