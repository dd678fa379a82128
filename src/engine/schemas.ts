import * as v from 'valibot';
import { itemAt } from './lists';
import { type Name, Problem, type Text } from './text';

type Issue = v.BaseIssue<unknown>;

export const MAX_NAME_LENGTH = 200;

export const typedName = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH));

export const nameSchema: v.GenericSchema<Name> = v.union([
  typedName,
  v.object({ en: typedName, ja: typedName }),
]);

export const textSchema = v.object({ en: v.string(), ja: v.string() });

export const wholeNumber = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const listOf = <Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.maxLength(most));

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Checks a person's input, or throws a Problem that names the field and the cause. */
export function parseInput<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const issues = trail(result.issues[0]);
  const field = issues.flatMap((issue) => v.getDotPath(issue) ?? []).join('.');
  const cause = causeOf(itemAt(issues, -1));
  throw new Problem(field ? { en: `${field}: ${cause.en}`, ja: `${field}：${cause.ja}` } : cause);
}

/** An issue, and within a union that of the option which got furthest, as it says more. */
function trail(issue: Issue): Issue[] {
  const inner = issue.issues?.find(({ path }) => path);
  return inner ? [issue, ...trail(inner)] : [issue];
}

function causeOf({ kind, expected, received, message, path }: Issue): Text {
  if (path?.at(-1)?.origin === 'key' && kind === 'schema') {
    return expected === 'never'
      ? { en: 'There is no such field.', ja: 'そのような項目はありません。' }
      : { en: 'This field is missing.', ja: 'この項目が必要です。' };
  }
  if (expected === null) return { en: message, ja: `内容に誤りがあります（${message}）` };
  return { en: message, ja: `${expected} が必要ですが、${received} でした。` };
}
