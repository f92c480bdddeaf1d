import { CONFIRM, type FactForm } from '../field';

export const community: FactForm = {
  kind: 'group',
  label: 'The church',
  hint: 'Its name, contact address, time zone, logo, colour and links.',
  fields: {
    name: { kind: 'line', label: 'Name', limit: 100 },
    tagline: {
      kind: 'paragraph',
      label: 'Tagline',
      hint: 'Under the name on the home page.',
      limit: 200,
    },
    description: {
      kind: 'paragraph',
      label: 'Description',
      hint: 'A sentence for search engines and podcast apps.',
      limit: 500,
    },
    chatTitle: { kind: 'line', label: 'Title of the chat', limit: 60 },
    contact: {
      kind: 'group',
      label: 'Contact',
      adminOnly: true,
      fields: {
        email: {
          kind: 'email',
          label: 'Email address',
          hint: 'Anyone can see it.',
        },
        sample: { ...CONFIRM, covers: ['email'] },
      },
    },
    timeZone: {
      kind: 'group',
      label: 'Clock',
      optional: true,
      fields: {
        name: {
          kind: 'zone',
          label: 'Time zone',
          hint: 'Where the church keeps its registers.',
        },
        sample: { ...CONFIRM, covers: ['name'] },
      },
    },
    logo: {
      kind: 'picture',
      label: 'Logo',
      noun: 'logo',
      hint: 'It replaces the fish in the icon, beside shared links, on the podcast and on new certificates. A square one works best.',
    },
    photograph: {
      kind: 'picture',
      label: 'Photograph for the home page',
      noun: 'photograph',
      described: true,
    },
    colour: {
      kind: 'colour',
      label: 'Colour',
      hint: 'For links, buttons and new certificates.',
    },
    socialLinks: {
      kind: 'list',
      label: 'Social links',
      hint: 'They show on the home page, whose words about them you can change there.',
      noun: 'link',
      title: 'label',
      most: 12,
      fields: {
        label: { kind: 'line', label: 'Words of the link', limit: 60 },
        url: { kind: 'link', label: 'Web address' },
        kind: {
          kind: 'choice',
          label: 'Icon',
          options: { group: 'A group of people', video: 'A video' },
        },
        sample: { ...CONFIRM, covers: ['url'] },
      },
    },
  },
};
