import { pathToFileURL } from 'node:url';
import { beforeAll, describe } from 'vitest';
import { testNewBoard } from './new-board.ts';
import { Project } from './project.ts';

describe('installed from git', () => {
  const repository = new Project();
  const project = new Project();
  beforeAll(async () => {
    await repository.copyCheckout();
    await project.npm(['install', `git+${pathToFileURL(repository.folder)}`]);
  });

  testNewBoard(project);
});
