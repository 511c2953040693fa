import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadRules, rulesFromSpec, toySpecs } from '@plyforge/games';
import { crc32 } from '@plyforge/network/checksum';
import { readNetwork } from '@plyforge/network/file';
import { identityOf } from '@plyforge/network/identity';
import { isMirrorSymmetric, reflectionBetweenSides } from '@plyforge/network/symmetry';
import { chooseNetwork, defaultTrainingFolder, derivedNetwork } from '@plyforge/network-generator';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { randomNetwork } from './random-network.ts';

const gardner = loadRules('gardner');
const sound = randomNetwork(gardner, 8);
const read =
  (bytes, rules = gardner) =>
  () =>
    readNetwork(bytes, rules, 'my.network');

/** The file with other text of the same length in its header, and a checksum to match. */
function restated(from, to) {
  const bytes = Buffer.from(sound);
  bytes.write(to, bytes.indexOf(from));
  bytes.writeUint32LE(crc32(bytes.subarray(12)), 8);
  return bytes;
}

describe('a network file', () => {
  test('has the standard CRC-32', () => {
    expect(crc32(Buffer.from('123456789'))).toBe(0xcbf43926);
  });

  test('is refused by name if any byte is changed, or if it is cut or padded', () => {
    expect(read(sound)().hidden).toBe(8);
    for (let at = 0; at < sound.length; at += at < 200 ? 1 : 997) {
      expect(read(sound.with(at, sound[at] ^ 4))).toThrow(/^my.network (is damaged|is not a Plyforge|has format)/);
      expect(read(sound.subarray(0, at))).toThrow(/^my.network (is damaged|is not a Plyforge)/);
    }
    expect(read(Buffer.concat([sound, Buffer.from('\n')]))).toThrow('my.network is damaged');
  });

  test('from a later version says so', () => {
    expect(read(sound.with(4, 2))).toThrow('my.network has format version 2; this Plyforge reads version 1');
    expect(read(restated('effects-1', 'effects-2'))).toThrow('has the architecture "effects-2"');
  });

  test('must be as large as its header says', () => {
    expect(read(restated('"hidden":8', '"hidden":9'))).toThrow('do not have the size');
    expect(read(restated('architecture', 'architexture'))).toThrow('its header cannot be read');
  });

  test('for another game names both', () => {
    expect(read(sound, loadRules('minishogi'))).toThrow(/my.network .* other rules: "gardner" .*, not "minishogi"/);
  });
});

describe('the identity of rules', () => {
  const like = (changes) => identityOf(rulesFromSpec({ name: 'other', extends: 'gardner', ...changes }));

  test('ignores names, letters, display, kernels and the order of movements', () => {
    const pieces = gardner.pieces.map((piece, type) => ({
      ...piece,
      name: `piece ${type}`,
      symbol: piece.symbol.replace('N', 'H'),
      betza: '',
      glyphs: ['x', 'y'],
      sides: piece.sides.map((side) => ({ ...side, movements: side.movements.toReversed() })),
    }));
    const start = gardner.start.replace('N', 'H').replace('n', 'h');
    const kernels = { ...gardner.kernels, legality: 'make-and-test' };
    expect(identityOf({ ...gardner, pieces, start, kernels, notation: 'xiangqi' })).toBe(identityOf(gardner));
    expect(like({})).toBe(identityOf(gardner));
  });

  test.each([
    { pieces: { knight: { moves: 'NW' } } },
    { start: 'rnbqk/ppppp/5/PPPPP/KQBNR w - - 0 1' },
    { endings: { stalemate: 'loss' } },
  ])('changes with %j', (changes) => {
    expect(like(changes)).not.toBe(identityOf(gardner));
  });
});

describe('symmetry', () => {
  const withKnight = (moves) => rulesFromSpec({ name: 'other', extends: 'gardner', pieces: { knight: { moves } } });

  test.each(['chess', 'shogi', 'xiangqi'])('%s is alike on both wings and for both sides', (game) => {
    expect(isMirrorSymmetric(loadRules(game))).toBe(true);
    expect(reflectionBetweenSides(loadRules(game))).toEqual({ x: 1, y: -1 });
  });

  test('a left-handed piece has no mirror image, and Black sees the board rotated', () => {
    expect(isMirrorSymmetric(withKnight('FlW'))).toBe(false);
    expect(reflectionBetweenSides(withKnight('FlW'))).toEqual({ x: -1, y: -1 });
  });

  test('sides with different rules share nothing', () => {
    expect(reflectionBetweenSides(loadRules(toySpecs().get('uneven-sides')))).toBeUndefined();
  });
});

describe('the network that a game plays with', () => {
  const home = mkdtempSync(join(tmpdir(), 'plyforge-networks-'));
  vi.stubEnv('PLYFORGE_HOME', home);
  afterAll(() => rmSync(home, { recursive: true }));

  test('is the trained one, unless another is chosen', () => {
    const derived = derivedNetwork(gardner);
    expect(Buffer.compare(chooseNetwork(gardner), derived)).toBe(0);
    mkdirSync(defaultTrainingFolder(gardner), { recursive: true });
    writeFileSync(join(defaultTrainingFolder(gardner), 'best.network'), sound);
    expect(Buffer.compare(chooseNetwork(gardner), sound)).toBe(0);
    expect(chooseNetwork(gardner, 'none')).toBeUndefined();
    expect(Buffer.compare(chooseNetwork(gardner, 'shipped'), derived)).toBe(0);
  });

  test('must be a file', () => {
    expect(() => chooseNetwork(gardner, join(home, 'lost'))).toThrow(`there is no network file ${join(home, 'lost')}`);
    expect(() => chooseNetwork(gardner, home)).toThrow('keeps its network in best.network');
  });
});
