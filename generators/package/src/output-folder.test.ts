import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { LEDGER, updateFolder } from './output-folder.ts';

vi.mock('node:fs', { spy: true });
const { renameSync } = await vi.importActual('node:fs');

let scratch: string;
let out: string;
beforeEach(() => {
  scratch = fs.mkdtempSync(join(tmpdir(), 'plyforge-output-'));
  out = join(scratch, 'out');
});
afterEach(() => {
  fs.renameSync.mockImplementation(renameSync);
  fs.rmSync(scratch, { recursive: true });
});

const update = (files, folder = out) => updateFolder(folder, new Map(Object.entries(files)));
const edit = (path, text) => fs.writeFileSync(join(out, path), text);
const read = (path) => fs.readFileSync(join(out, path), 'utf8');
const snapshot = () =>
  fs
    .readdirSync(scratch, { recursive: true })
    .sort()
    .map((path) => [path, fs.statSync(join(scratch, path)).isFile() && fs.readFileSync(join(scratch, path), 'utf8')]);

test('a second run replaces and removes what the first wrote, and leaves other files alone', () => {
  update({ 'a.js': 'one', 'dist/old.js': 'old' });
  edit('dist/mine.js', 'mine');
  expect(update({ 'a.js': 'two', 'dist/new.js': 'new' })).toEqual([]);
  expect(read('a.js')).toBe('two');
  expect(fs.readdirSync(join(out, 'dist')).sort()).toEqual(['mine.js', 'new.js']);
  expect(fs.readdirSync(out).sort()).toEqual([LEDGER, 'a.js', 'dist']);
});

test('edits outlive any run that has no change to make to the file', () => {
  update({ 'package.json': 'version 1', 'gone.js': 'one' });
  edit('package.json', 'version 2');
  edit('gone.js', 'edited');
  expect(update({ 'package.json': 'version 1' })).toEqual(['package.json', 'gone.js']);
  expect(update({ 'package.json': 'version 1' })).toEqual(['package.json']);
  expect([read('package.json'), read('gone.js')]).toEqual(['version 2', 'edited']);
});

test('a deleted file comes back', () => {
  update({ 'a.js': 'one' });
  fs.rmSync(join(out, 'a.js'));
  update({ 'a.js': 'one' });
  expect(read('a.js')).toBe('one');
});

test('a run that was killed half way can be run again', () => {
  update({ 'a.js': 'one', 'b.js': 'one' });
  edit('a.js', 'two');
  update({ 'a.js': 'two', 'b.js': 'two' });
  expect(read('b.js')).toBe('two');
});

test('a ledger has no say outside its folder', () => {
  update({ 'a.js': 'one' });
  fs.writeFileSync(join(scratch, 'a.js'), 'one');
  edit(LEDGER, read(LEDGER).replace('a.js', '../a.js'));
  update({ 'b.js': 'one' });
  expect(fs.existsSync(join(scratch, 'a.js'))).toBe(true);
});

describe('nothing changes, and the error names the cause, when in the way there is', () => {
  test.each([
    ["a user's file", () => edit('b.js', 'mine'), /will not overwrite b\.js/],
    ['an edited file', () => edit('a.js', 'edited'), /will not overwrite a\.js/],
    ['a folder', () => fs.mkdirSync(join(out, 'b.js')), /will not overwrite b\.js/],
    ['a file where a folder belongs', () => edit('dist', 'mine'), /dist/],
    ['a ledger of a later format', () => edit(LEDGER, '{"format":2,"files":{}}'), /newer plyforge/],
  ])('%s', (_, obstruct, message) => {
    update({ 'a.js': 'one' });
    obstruct();
    const before = snapshot();
    expect(() => update({ 'a.js': 'two', 'b.js': 'two', 'dist/c.js': 'two' })).toThrow(message);
    expect(snapshot()).toEqual(before);
  });
});

describe('a failure at any step leaves things as they were', () => {
  const failAt = (step) => {
    let count = 0;
    fs.renameSync.mockImplementation((from, to) => {
      if (++count === step) throw new Error('disk full');
      renameSync(from, to);
    });
  };

  test.each([1, 2, 3, 4, 5, 6])('in an earlier output, at step %i', (step) => {
    update({ 'a.js': 'one', 'old.js': 'old' });
    const before = snapshot();
    failAt(step);
    expect(() => update({ 'a.js': 'two', 'dist/b.js': 'two' })).toThrow('disk full');
    expect(snapshot()).toEqual(before);
  });

  test('where there was no folder', () => {
    failAt(2);
    expect(() => update({ 'dist/a.js': 'one' }, join(out, 'deeper'))).toThrow('disk full');
    expect(snapshot()).toEqual([]);
  });
});
