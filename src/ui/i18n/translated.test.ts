// `Name` admits a plain string, for what a player typed. This closes the gap that leaves: words
// written into the source in one language only.
import { relative, resolve } from 'node:path';
import * as ts from '@typescript/native/ast';
import { createFileSystemLayer } from '@typescript/native/fs';
import { API, TypeFlags } from '@typescript/native/sync';
import { expect, onTestFinished, test } from 'vitest';

const WORD = /[a-z]{2}|[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u;
const SHOWN_ATTRIBUTE = /^(aria-(label|description|valuetext)|alt|placeholder|title)$/;

const PLANTED = resolve('src/app/planted.tsx');
const planted = `
  import { Button } from '../ui/button';
  export const Planted = (props: { count: number }) => (
    <p aria-label={props.count > 1 ? 'Cards' : undefined} class="row">
      Hello
      <Button label="Roll" tone="primary" />
      <Button label={\`Draw \${props.count}\`} />
      <Button label={{ en: 'Pass', ja: 'パス' }} />
      <Button label="2D6" />
    </p>
  );`;

function openProject() {
  const api = new API();
  onTestFinished(() => api.close());
  const { options, fileNames } = api.parseConfigFile(resolve('tsconfig.json'));
  const snapshot = api.createSnapshot({
    fileSystem: createFileSystemLayer([[PLANTED, planted]]),
    createPrograms: [{ rootFiles: [...fileNames, PLANTED], compilerOptions: options }],
  });
  return snapshot.operation.createdPrograms[0].getProject();
}

const isName = (type) =>
  type?.isUnionType() &&
  type.getTypes().some((one) => one.flags & TypeFlags.String) &&
  type.getTypes().some((one) => one.getProperty('en') && one.getProperty('ja'));

/** Whether a literal is, or is a branch of, a child of an element or an attribute that is shown. */
function isInMarkup({ parent }) {
  if (ts.isJsxAttribute(parent)) return SHOWN_ATTRIBUTE.test(parent.name.getText());
  if (ts.isJsxElement(parent) || ts.isJsxFragment(parent)) return true;
  const isFallback =
    ts.isBinaryExpression(parent) && /^(\?\?|\|\||&&|\+)$/.test(parent.operatorToken.getText());
  const passesOn = isFallback || ts.isJsxExpression(parent) || ts.isConditionalExpression(parent);
  return passesOn && isInMarkup(parent);
}

function wordsOf(node) {
  if (ts.isStringLiteralLikeNode(node) || ts.isJsxText(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return '';
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)]
    .map(({ text }) => text)
    .join('');
}

function untranslatedIn(file, checker) {
  const found = [];
  (function visit(node) {
    const words = wordsOf(node).trim();
    const isAddress = /^[a-z]+:\S/.test(words);
    if (WORD.test(words) && !isAddress) {
      if (isInMarkup(node) || isName(checker.getContextualType(node))) found.push(words);
    }
    node.forEachChild(visit);
  })(file);
  return found;
}

test('no screen has words in one language only', () => {
  const { program, checker } = openProject();
  const found = program
    .getSourceFileNames()
    .map((file) => [relative('.', file).replaceAll('\\', '/'), file])
    .filter(([path]) => path.startsWith('src/'))
    .map(([path, file]) => [path, untranslatedIn(program.getSourceFile(file), checker)])
    .filter(([, words]) => words.length > 0);
  expect(Object.fromEntries(found)).toEqual({
    'src/app/planted.tsx': ['Cards', 'Hello', 'Roll', 'Draw'],
  });
});
