import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const axeSource = readFileSync(
  createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
  'utf8',
);

/** Runs in the page. Returns null if axe is not loaded in this document yet. */
async function runAxe(ruleIds) {
  if (!window.axe) return null;
  const isMinor = ({ impact }) => impact === 'minor' || impact === 'moderate';
  // A rule's impact overrides that of its checks, so these rules cannot report a serious violation.
  const skipped = window.axe._audit.rules.filter(isMinor).map(({ id }) => [id, { enabled: false }]);
  const { violations } = await window.axe.run({
    ...(ruleIds ? { runOnly: ruleIds } : { rules: Object.fromEntries(skipped) }),
    resultTypes: ['violations'],
    selectors: false,
  });
  return violations
    .filter((violation) => !isMinor(violation))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** Lists the serious and critical violations of `ruleIds`, or of all axe's default rules. */
export async function findAxeFaults(page, ruleIds) {
  const faults = await page.evaluate(runAxe, ruleIds);
  if (faults) return faults;
  // Compiling axe costs more than running it, so each document loads it once.
  await page.evaluate(`${axeSource};undefined`);
  return page.evaluate(runAxe, ruleIds);
}
