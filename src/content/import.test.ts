import * as fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Problem } from '../engine/text';
import { loadCatalogues } from '../games/catalogues';
import { doubtsAbout, importFile, importText } from './import';
import { keptWith } from './kind';
import { makePack } from './pack';
import { MAX_UNPACKED_BYTES } from './zip';

const games = await loadCatalogues();
const kinds = games.flatMap((game) => game.kinds);
const read = (text) => importText(text, games);
const open = (bytes) => importFile(bytes, 'file', games);
const valuesIn = (text) => read(text).map(({ value }) => value);
const packOf = (kind, values) => makePack(values.map((value) => ({ kind: kind.id, value })));

const XML =
  '<character><data name="name">Ren</data><data type="numberResource" name="HP" currentValue="3">9</data></character>';
const ROSTER = 'Name,HP,Action value\nRen,12,9\n"Mio, Jr.",1200,11\n';
const zipOf = (xml) => zipSync({ 'face.png': new Uint8Array(99), 'data.xml': strToU8(xml) });

describe.each(kinds)('$id', (kind) => {
  test('the samples and the blank read back from a pack as they were', () => {
    const values = [...kind.samples, kind.blank];
    expect(valuesIn(packOf(kind, values))).toEqual(values);
  });

  test('the samples have no fault', () => {
    expect(kind.samples.flatMap((value) => kind.faults?.(value, () => []) ?? [])).toEqual([]);
  });

  test.each(['<img src=x onerror=alert(1)>', '__proto__', '👨‍👩‍👧', '名'.repeat(200)])(
    'a name stays as typed (%#)',
    (name) => {
      expect(valuesIn(packOf(kind, [{ ...kind.blank, name }]))[0].name).toBe(name);
    },
  );
});

describe('a pack', () => {
  const pack = packOf(kinds[0], kinds[0].samples);
  test.each([
    ['is cut off', pack.slice(0, 500), /not valid JSON/],
    ['is from a newer version', pack.replace('"version": 1', '"version": 2'), /newer Entaku/],
    ['has a bad field', pack.replace('"hp": 20', '"hp": -1'), /^Item 1: characters\.0\.hp: /],
    ['has an unknown kind', pack.replace('count-encounter', 'chess-set'), /^Item 1: .*"chess-set"/],
    ['is a saved battle', '{"format":"entaku-battle"}', /saved battle/],
    ['is a backup, even a truncated one', '{ "format": "entaku-backup", "ver', /private backup/],
  ])('that %s is refused by name', (_, text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe('a table', () => {
  test.each([
    ['tabs and CRLF', 'Name\tHP\tAction value\r\nRen\t12\t9\r\nMio, Jr.\t1200\t11\r\n'],
    ['semicolons and a BOM', '\ufeffsep=;\nName;HP;Action value\nRen;12,0;9\nMio, Jr.;1200;11'],
    [
      'a title and empty rows',
      '[Our party],,\n\n,,\nName,HP,Action value\n\nRen,12,9\n,,\n"Mio, Jr.",1200,11',
    ],
    [
      'other case, width, order and spacing',
      ' ACTION_VALUE , ｈｐ ,name\n９,１２, Ren \n11.0,"1,200","Mio, Jr."',
    ],
    ['Japanese headings, repeated', '名前,HP,行動値\nRen,12,9\n名前,HP,行動値\n"Mio, Jr.",1200,11'],
    ['a total', `${ROSTER}合計,1212,20`],
    ['empty columns around it', ',Name,HP,Action value,\n,Ren,12,9,\n,"Mio, Jr.",1200,11,'],
  ])('with %s reads like a clean one', (_, text) => {
    expect(valuesIn(text)).toEqual(valuesIn(ROSTER));
  });

  test('says which columns it left out', () => {
    expect(read('Name,Health,HP,Age\nRen,3,12,17')[0]).toMatchObject({
      value: { hp: 12 },
      notes: [{ en: 'Columns left out: Health, Age.' }],
    });
  });

  test.each([
    ['Name,HP\nRen,12\nMio, Jr.,9', /^Row 3: It has more cells/],
    ['Name,HP\n"Ren,12\nMio,9', /^Row 2: A quotation mark/],
    ['Name,HP,hp\nRen,1,2', /Two columns are headed "hp"/],
    ['Name,HP\nRen,1.200', /^Row 2: HP: "1.200"/],
    ['Name,HP\n', /nothing in it/],
    [`Name,HP\n${'Ren,1\n'.repeat(5001)}`, /limit of 5000/],
  ])('with a fault is refused with its cause (%#)', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe('a zip', () => {
  test('reads as the XML in it does', () => {
    expect(open(zipOf(XML))).toEqual(read(XML));
  });

  test('that unpacks past the limit is refused, whatever size it states', () => {
    const zip = zipOf(' '.repeat(MAX_UNPACKED_BYTES + 1));
    const view = new DataView(zip.buffer);
    for (let at = 0; at < zip.length - 4; at++) {
      if (view.getUint32(at, true) === MAX_UNPACKED_BYTES + 1) view.setUint32(at, 10, true);
    }
    expect(() => open(zip)).toThrow(/limit of 16 MB/);
  });

  test('that is cut anywhere in its files is refused', () => {
    const zip = zipOf(XML);
    for (let length = 4; length < zip.length - 22; length++) {
      expect(() => open(zip.subarray(0, length))).toThrow(/cut off or damaged/);
    }
  });

  test('that is a workbook says what to do instead', () => {
    expect(() => open(zipSync({ 'xl/workbook.xml': strToU8('<a/>') }))).toThrow(/Copy its cells/);
  });
});

describe('any input gives a result that can be shown, or a Problem', () => {
  function survives(work) {
    let found;
    try {
      found = work();
    } catch (error) {
      if (error instanceof Problem) return;
      throw error;
    }
    const kept = keptWith(found);
    for (const one of found) {
      const lines = [
        one.kind.describe(one.value),
        one.kind.contents?.(one.value, kept),
        doubtsAbout(one, kept),
      ];
      expect(lines[0]).toBeTruthy();
    }
  }

  const TEXTS = [
    ROSTER,
    XML,
    'Name,Cost,Damage,Target,Status\nSting,3,1D4+1,enemy,poison',
    'Name,Copies,Power,Colour,Evades\nGust,4,1,red,red/blue',
    'Code,Name,Type,Level,Power\nAB/W01-001,Ren,Character,0,2000',
    '4 AB/W01-001\nAB/W01-002 x3',
    "|名前|性別|攻撃|防御|体力|精神|FS|能力名|発動|成功|備考|h\n|[[ミオ>a]]|女|10|5|7|3|5|&color(red){槍}|80|100|''貫く''|",
  ];
  const JSONS = [
    {
      kind: 'character',
      data: {
        name: 'Ren',
        initiative: 3,
        status: [{ label: 'HP', value: 1, max: 2 }],
        params: [{ label: '体', value: '3' }],
      },
    },
    {
      cards: { cut: { cost: 3, damage: '1D4' } },
      characters: [{ name: 'Ren', side: 'party', hp: 1, actionValue: 1, cards: ['cut'] }],
    },
    ...kinds.map((kind) => JSON.parse(packOf(kind, kind.samples.slice(0, 1)))),
  ];
  const scrap = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom(...'",|\t\n<>&[]{}-/09', '__proto__', '1e999', '9'.repeat(400)),
  );
  const runs = { numRuns: 1000 };

  test('for text with pieces cut out and put in', async () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(5), scrap), { minLength: 1, maxLength: 4 });
    const edit = (text, [at, cut, put]) =>
      text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut);
    await fc.assert(
      fc.property(fc.constantFrom(...TEXTS), edits, (text, list) =>
        survives(() => read(list.reduce(edit, text))),
      ),
      runs,
    );
  });

  test('for JSON with any one value replaced', async () => {
    function replaced(value, [step, ...path], put) {
      const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
      if (step === undefined || keys.length === 0) return put;
      // A pack's header is soon covered, so the walk makes for its items.
      const key = keys.includes('items')
        ? 'items'
        : keys.includes('value') && keys.includes('kind')
          ? 'value'
          : keys[step % keys.length];
      return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
        [key]: replaced(value[key], path, put),
      });
    }
    const put = fc.oneof(fc.jsonValue({ maxDepth: 2 }), scrap, fc.integer({ min: -1, max: 150 }));
    await fc.assert(
      fc.property(
        fc.constantFrom(...JSONS),
        fc.array(fc.nat(), { maxLength: 9 }),
        put,
        (json, path, value) => survives(() => read(JSON.stringify(replaced(json, path, value)))),
      ),
      runs,
    );
  });

  test('for a zip with bytes changed', async () => {
    const zip = zipOf(XML);
    const changes = fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), {
      minLength: 1,
      maxLength: 4,
    });
    await fc.assert(
      fc.property(changes, (list) =>
        survives(() => open(list.reduce((bytes, [at, byte]) => bytes.with(at, byte), zip))),
      ),
      runs,
    );
  });

  test.each([
    '[',
    '{"a":',
    '<a>',
    '<character><data>',
    '|',
    '|[[',
    '|&a(',
    "|''",
    '"',
    ' ',
    '\n',
    ' \n',
    '/*',
    '1',
    'Name,HP,',
  ])('for %j, a hundred thousand times over', (piece) => {
    for (const end of ['', '|', '</a>']) survives(() => read(piece.repeat(100_000) + end));
  });
});
