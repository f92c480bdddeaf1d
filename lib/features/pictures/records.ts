import { defineFolder, type Folder } from '@/lib/platform/records/folder';
import { PICTURE_FOLDERS } from './picture';

const folderOf = (kind: keyof typeof PICTURE_FOLDERS): Folder =>
  defineFolder({
    name: PICTURE_FOLDERS[kind],
    personal: [{ by: '.key', export: 'files', erase: 'delete' }],
  });

export const blogImages = folderOf('blog');
export const messageImages = folderOf('message');
export const roomImages = folderOf('room');
export const profileImages = folderOf('profile');

/** The logo, pictures in pages and books. Nothing is ever deleted: history and certificates refer to them. */
export const churchFiles = defineFolder({
  name: 'churchFiles',
  personal: 'none',
});
