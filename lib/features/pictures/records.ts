import { defineFolder, type Folder } from '@/lib/platform/records/folder';
import { PICTURE_FOLDERS, type PictureKind } from './picture';

const folderOf = (kind: PictureKind): Folder =>
  defineFolder({
    name: PICTURE_FOLDERS[kind],
    personal: [{ by: '.key', export: 'files', erase: 'delete' }],
  });

export const blogImages = folderOf('blog');
export const messageImages = folderOf('message');
export const profileImages = folderOf('profile');
