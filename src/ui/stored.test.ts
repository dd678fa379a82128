import { flush, snapshot } from 'solid-js';
import { expect, test, vi } from 'vitest';
import {
  addMissingSettings,
  createStored,
  exportSettings,
  hasUnsavedSettings,
  restoreSettings,
} from './stored';

const initial = { name: '', realDice: false };

let settingCount = 0;

function startPhone(text) {
  const name = `test ${settingCount++}`;
  const items = new Map([[`entaku ${name}`, text]]);
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    clear: () => items.clear(),
  });
  return () => createStored(name, initial);
}

test('what was stored opens whole, with defaults for the rest', () => {
  const [settings] = startPhone('{"name":"ミオ","theme":"dark"}')();
  expect(snapshot(settings)).toEqual({ name: 'ミオ', theme: 'dark', realDice: false });
});

test('changes in a row are all shown, and all there after a reload', () => {
  const open = startPhone('{"theme":"dark"}');
  const [settings, change] = open();
  change({ name: 'Mio' });
  change({ realDice: true, theme: undefined });
  flush();
  expect(snapshot(settings)).toEqual({ name: 'Mio', realDice: true });
  expect(snapshot(open()[0])).toEqual({ name: 'Mio', realDice: true });
});

test('a setting that cannot be read gives the defaults', () => {
  expect(snapshot(startPhone('{"na')()[0])).toEqual(initial);
});

const readLastSetting = () => JSON.parse(localStorage.getItem(`entaku test ${settingCount - 1}`));

test('settings that were cleared are written again from memory', () => {
  const [, change] = startPhone('{"name":"Mio"}')();
  localStorage.clear();
  change({ realDice: true });
  expect(readLastSetting()).toEqual({ name: 'Mio', realDice: true });
  localStorage.clear();
  restoreSettings();
  expect(readLastSetting()).toEqual({ name: 'Mio', realDice: true });
});

test('a change that cannot be stored applies, and is reported until it is stored', () => {
  const [settings, change] = startPhone('{"name":"Mio"}')();
  const setItem = vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  change({ name: 'Ren' });
  change({ realDice: true });
  flush();
  expect([settings.name, hasUnsavedSettings()]).toEqual(['Ren', true]);
  setItem.mockRestore();
  restoreSettings();
  flush();
  expect([readLastSetting(), hasUnsavedSettings()]).toEqual([
    { name: 'Ren', realDice: true },
    false,
  ]);
});

test('a backup sets only the fields that were not chosen, and a cleared field counts as chosen', () => {
  const [settings, change] = startPhone(null)();
  const name = `test ${settingCount - 1}`;
  change({ language: 'ja', theme: undefined });
  const restored = { [name]: { name: 'Mio', language: 'en', theme: 'dark' } };
  expect([addMissingSettings(restored), addMissingSettings(restored)]).toEqual([1, 0]);
  flush();
  expect(snapshot(settings)).toEqual({ name: 'Mio', language: 'ja', realDice: false });
  expect(readLastSetting()).toEqual({ name: 'Mio', language: 'ja', theme: null });
});

test('a setting whose write fails is exported', () => {
  const [, change] = startPhone('{"name":"Mio"}')();
  vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  change({ name: 'Ren' });
  expect(exportSettings()[`test ${settingCount - 1}`]).toEqual({ name: 'Ren' });
});
