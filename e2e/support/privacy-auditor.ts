/**
 * Runs in the page before the app, and defines `window.auditor`, through which a test taps.
 *
 * `secrets` maps each seat to strings that only it may see. A string is public once it is in the
 * stored log, which every phone at a table would receive. The holder is the test's own record: the
 * seat that it last revealed for, until the screen addresses another. It is lost on a reload.
 */
export function installAuditor(secrets) {
  // The guards against double taps would take most of a game's time.
  const setRealTimeout = window.setTimeout;
  window.setTimeout = (run, delay, ...rest) =>
    setRealTimeout(run, delay <= 500 ? 0 : delay, ...rest);
  const sleep = (delay) => new Promise((resolve) => setRealTimeout(resolve, delay));

  async function waitUntil(getValue, timeout) {
    for (const deadline = Date.now() + timeout; Date.now() < deadline; await sleep(5)) {
      const value = await getValue();
      if (value) return value;
    }
    return getValue();
  }

  const getResult = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  let logText = '';
  async function readLog() {
    const database = await getResult(indexedDB.open('entaku'));
    const store = database.transaction('battles').objectStore('battles');
    const updates = await getResult(store.getAll(IDBKeyRange.bound(['log'], ['log', []])));
    database.close();
    return (logText = updates.map((update) => new TextDecoder().decode(update)).join());
  }
  const isPublic = async (text) =>
    logText.includes(text) || waitUntil(async () => (await readLog()).includes(text), 5000);

  const getLabel = (element) =>
    element.ariaLabel ?? (element.querySelector(':scope > .spoken') ?? element).textContent;
  const getRegion = (name) => document.querySelector(`section[aria-label="${name}"]`);
  const getSheet = () => [...document.querySelectorAll('dialog')].at(-1);
  const findButtons = (pattern, scope = getSheet() ?? document) =>
    [...scope.querySelectorAll('button:enabled')].filter((one) => pattern.test(getLabel(one)));

  let holder;
  const auditor = {
    ...{ secrets, getLabel, getRegion, getSheet, findButtons },
    /** The label of each tap. */
    taps: [],
    /** The seats whose secrets were found while they held the phone, so the search does work. */
    shownSeats: [],
    /** Set by each game: the seat that the screen addresses, if it names one. */
    getAddressedSeat: () => undefined,

    async checkScreen() {
      const addressedSeat = auditor.getAddressedSeat();
      if (addressedSeat && addressedSeat !== holder) holder = undefined;
      // The markup includes accessible names and elements that are out of view.
      const markup = document.body.innerHTML;
      for (const [seat, texts] of Object.entries(secrets)) {
        for (const text of texts.filter((one) => markup.includes(one))) {
          if (seat === holder) {
            if (!logText.includes(text)) auditor.shownSeats.push(seat);
          } else if (!(await isPublic(text))) {
            const taps = auditor.taps.slice(-4).join(' > ');
            throw new Error(`${seat}’s "${text}" is rendered, holder=${holder}, after: ${taps}`);
          }
        }
      }
    },

    /** `target` is a button or a pattern for its label. `revealFor` becomes the holder. */
    async tap(target, revealFor) {
      const element =
        target instanceof RegExp ? await waitUntil(() => findButtons(target)[0], 5000) : target;
      if (!element) throw new Error(`No button ${target} in: ${document.body.innerText}`);
      await waitUntil(() => !element.closest('[aria-disabled=true]'), 5000);
      holder = revealFor ?? holder;
      auditor.taps.push(getLabel(element));
      element.click();
      await sleep(0);
      await auditor.checkScreen();
    },

    async openAndClose(target) {
      await auditor.tap(target);
      if (getSheet()) await auditor.tap(/^Close$/);
    },

    /** Agrees to the undo if the phone asks another seat, which then may have the phone. */
    async undoMove() {
      await auditor.tap(/^Undo$/);
      if (!getSheet()) return;
      holder = undefined;
      await auditor.checkScreen();
      await auditor.tap(/^Undo .* last move$/);
    },

    async undoAndRedo() {
      if (findButtons(/^Undo$/).length === 0) return;
      await auditor.undoMove();
      if (findButtons(/^Redo$/).length > 0) await auditor.tap(/^Redo$/);
    },

    /** Calls `playStep` until the result shows or `stepCount` steps are played. */
    async playSteps(stepCount, playStep) {
      await auditor.checkScreen();
      const isOver = () => getRegion('Your hand').querySelector(':not(dialog *):is(h2)') !== null;
      for (let index = 0; index < stepCount && !isOver(); index++) await playStep(index);
      return { isOver: isOver(), taps: auditor.taps, shownSeats: auditor.shownSeats };
    },
  };
  window.auditor = auditor;
}
