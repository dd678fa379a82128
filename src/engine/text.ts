export type Language = 'en' | 'ja';

/** Words in both languages, so that a missing translation is a type error. */
export type Text = Readonly<Record<Language, string>>;

/** What a player typed is one string; shipped content comes in both languages. */
export type Name = string | Text;

export const en = (name: Name): string => (typeof name === 'string' ? name : name.en);
export const ja = (name: Name): string => (typeof name === 'string' ? name : name.ja);

export const joinNames = (names: readonly Name[]): Text => ({
  en: names.map(en).join(', '),
  ja: names.map(ja).join('、'),
});

/** An error caused by what a person gave us, worded for that person. */
export class Problem extends Error {
  constructor(readonly text: Text) {
    super(text.en);
  }
}
