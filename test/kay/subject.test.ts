import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/index.js';
import { onlyFileRunBy, subjectMismatch } from '../../src/kay/command/subject.js';
import { Project } from '../cli/project.js';
import { python } from './vectors.js';

let project: Project;

beforeEach(() => {
  project = new Project();
  for (const name of ['e.py', 'x/e.py', 'other.py', 'my e.py', 'data.json', 'bin/tool', 'tool'])
    project.write(name, '');
  project.write('run.sh', 'exec python3 "$(dirname "$0")/e.py"\n# not other.py\n');
});

afterEach(() => project.remove());

/** Jest's workers cannot change their folder, so `@` stands for the project's. */
const placed = (text: string) => text.replaceAll('@', `${project.root}/`);

test.each([
  ['python3 @e.py', '@e.py'],
  ['python3 -u "@my e.py" --fast @data.json', '@my e.py'],
  ['TOKEN=$SECRET env A=b timeout 5 python3.12 @e.py', '@e.py'],
  ['python3 @e.py 2>@data.json # @other.py', '@e.py'],
  ['python3 -X utf8 -W ignore @e.py', '@e.py'],
  ['uv run @e.py @data.json', '@e.py'],
  ['node --import tsx @tool', '@tool'],
  ['npx -y tsx @tool', '@tool'],
  ['go run @tool', '@tool'],
  ['@bin/tool --strict', '@bin/tool'],
])('%s runs %s', (line, file) => {
  expect(onlyFileRunBy(placed(line))).toBe(placed(file));
});

test.each([
  'cd x && python3 @e.py',
  'cat @data.json | extract',
  'true @e.py; python3 -m real',
  'python3 @e.py\npython3 @other.py',
  'python3 @e.py || python3 @other.py',
  'python3 "$SCRIPT" @e.py',
  'python3 @*.py',
  'python3 `which real` @e.py',
  'extract # @e.py',
  'extract @data.json',
  'extract 2>@data.json',
  'python3 -m real @e.py',
  'python3 -c "import real" @e.py',
  'python3 -W @e.py @other.py',
  'node -r @e.py real',
  'node --import @e.py @tool',
  'npx extract @data.json',
  '@bin/tool @e.py',
  '/usr/bin/env python3 -m real',
  'package.json',
  "python3 '@e.py",
])('no subject is guessed from %j', (line) => {
  expect(onlyFileRunBy(placed(line))).toBeUndefined();
});

test.each([
  ['python3 @other.py', '@e.py'],
  ['python3 @other.py @e.py', '@e.py'],
  ['python3 @other.py # @e.py', '@e.py'],
  ['cd @x && python3 e.py', '@e.py'],
  ['cat | python3 @other.py 2>/dev/null', '@e.py'],
  ['sh -c "python3 @other.py"', '@e.py'],
  ['cd @ && python3 -m other', '@e.py'],
  ['sh @run.sh', '@other.py'],
])('%s plainly does not run %s', (line, subject) => {
  expect(subjectMismatch(placed(line), placed(subject))).toContain('and not the subject');
});

test.each([
  ['cd @x && python3 e.py', '@x/e.py'],
  ['python3 @other.py | python3 @link.py', '@e.py'],
  ['cd @ && python3 -m e', '@e.py'],
  ['sh @run.sh', '@e.py'],
  ['cargo run -q', '@tool'],
])('%s may run %s', (line, subject) => {
  symlinkSync('e.py', project.path('link.py'));
  expect(subjectMismatch(placed(line), placed(subject))).toBeUndefined();
});

python().describe('through the command line', () => {
  const RUN = 'estamora kay run --only KS-RB-101 --receipt r.json';

  beforeEach(() => {
    cpSync(join(PACKAGE_ROOT, 'examples/kay/extractor.py'), project.path('x/e.py'));
  });

  test.each([
    ['--extractor "cd x && python3 e.py"', 64, '--subject'],
    ['--extractor "cd x && python3 e.py" --subject e.py', 64, 'runs x/e.py'],
    ['--extractor "echo >>x/e.py; python3 x/e.py" --subject x/e.py', 4, 'changed while'],
    ['--extractor "python3 x/e.py data.json" --report data.json', 64, 'of their own'],
  ])('%s gives no receipt', (flags, status, message) => {
    expect(project.shell(`${RUN} --extractor "python3 x/e.py"`).status).toBe(0);
    expect(project.shell(`${RUN} ${flags}`)).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
    expect(existsSync(project.path('r.json'))).toBe(false);
  });

  test('a rerun of another file is refused, though it gives the same answers', () => {
    cpSync(join(PACKAGE_ROOT, 'vectors/kay/KS-RB-101.json'), project.path('kay/KS-RB-101.json'));
    project.write('other.py', `${project.read('x/e.py')}\n`);
    project.shell('estamora kay run kay --extractor "python3 x/e.py" --receipt r.json');
    const verify = 'estamora verify r.json --corpus kay --subject x/e.py --rerun --extractor';
    expect(project.shell(`${verify} "python3 x/e.py"`).status).toBe(0);
    expect(project.shell(`${verify} "python3 other.py"`)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('runs other.py'),
    });
  });
});
