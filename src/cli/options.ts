import { InvalidArgumentError } from 'commander';

export const JSON_OPTION = ['--json', 'print one JSON value'] as const;

export const wholeNumberBetween =
  (least: number, most: number) =>
  (typed: string): number => {
    const digits = typed.normalize('NFKC').trim();
    if (/^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most) {
      return Number(digits);
    }
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
