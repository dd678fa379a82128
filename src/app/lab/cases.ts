import type { Scenario } from '../../engine/scenario';
import { en, ja, type Name, type Text } from '../../engine/text';

/** A title such as "W1 (rules 1.86): the last card", in which the label and version may be absent. */
const TITLE =
  /^(?<label>[A-Z]+\d+[a-z]?)(?: ?[(（](?<version>[^)）]+)[)）])?[:：] ?(?<subject>.+)$/su;

export interface Version {
  name: Text;
  scenario: Scenario;
}

/** One question for the rules, with its answer under each version of them. */
export interface Case {
  label: string;
  subject: Text;
  versions: Version[];
}

function partOf(title: Name, part: 'label' | 'version' | 'subject'): Text {
  const read = (text: string): string => {
    const found = TITLE.exec(text)?.groups?.[part] ?? (part === 'subject' ? text : '');
    return found.charAt(0).toUpperCase() + found.slice(1);
  };
  return { en: read(en(title)), ja: read(ja(title)) };
}

/** Scenarios in a row whose titles differ only in their version are one case. Numbered ones lead. */
export function casesOf(scenarios: readonly Scenario[]): Case[] {
  const cases: Case[] = [];
  for (const scenario of scenarios) {
    const { title } = scenario;
    const [label, subject] = [partOf(title, 'label').en, partOf(title, 'subject')];
    const version = { name: partOf(title, 'version'), scenario };
    const last = cases.at(-1);
    if (version.name.en && last?.label === label && last.subject.en === subject.en) {
      last.versions.push(version);
    } else {
      cases.push({ label, subject, versions: [version] });
    }
  }
  return cases.sort((a, b) => Number(!a.label) - Number(!b.label));
}
