import { mp3, mp4, wav } from '@/testing/sounds';
import { inspectRecording } from './inspect';
import { playingTime } from './length';

const ID3_TAG = Buffer.concat([
  Buffer.from('ID3\x03\0\0\0\0\x7f\x7f', 'latin1'),
  Buffer.alloc(16_383),
]);

test.each([
  ['an MP3', mp3(75), 'audio/mpeg', 75],
  [
    'an MP3 behind a long tag',
    Buffer.concat([ID3_TAG, mp3(3)]),
    'audio/mpeg',
    3,
  ],
  ['an MP3 of under a second', mp3(0.3), 'audio/mpeg', 1],
  ['an M4A', mp4(1800), 'audio/x-m4a', 1800],
  ['an M4A branded as MP4', mp4(5, { brand: 'mp42' }), 'audio/x-m4a', 5],
  ['an M4A branded as 3GP', mp4(5, { brand: '3gp4' }), 'audio/x-m4a', 5],
])('%s is known by its content', async (_, bytes, type, seconds) => {
  expect(await inspectRecording(bytes)).toEqual({ type, seconds });
});

test.each([
  ['a video', mp4(5, { video: true }), 'is a video'],
  ['a WAV', wav(), 'is a WAV'],
  ['a lossless M4A', mp4(5, { codec: 'alac' }), 'lossless'],
  ['an MP4 in another codec', mp4(5, { codec: 'samr' }), 'not an MP3'],
  ['an M4A that was cut short', mp4(5).subarray(0, 20_000), 'damaged'],
  ['an M4A with no length', mp4(0), 'damaged'],
  ['a tag with no sound', ID3_TAG, 'damaged'],
  ['a page', Buffer.from('<script>alert(1)</script>'.repeat(99)), 'not an MP3'],
  [
    'text in UTF-16',
    Buffer.from(`\uFEFF${'Amen '.repeat(999)}`, 'utf16le'),
    'not an MP3',
  ],
  ['an empty file', Buffer.alloc(0), 'not an MP3'],
])('%s is refused, with what to do', async (_, bytes, cause) => {
  await expect(inspectRecording(bytes)).rejects.toMatchObject({
    code: 'invalid',
    message: expect.stringMatching(`${cause}.+export the sound as an MP3`),
  });
});

test('a length is said in round words', () => {
  expect([1, 59, 60, 750, 3590, 4500].map(playingTime)).toEqual([
    '1 sec',
    '59 sec',
    '1 min',
    '13 min',
    '1 hr',
    '1 hr 15 min',
  ]);
});
