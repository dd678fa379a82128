// Players for one phone. Each runs in the page, and taps through the auditor.

export function playWeiss(stepCount) {
  const { auditor } = window;
  const { tap, findButtons, getRegion } = auditor;
  const getAsk = () => getRegion('Your hand').querySelector('p')?.textContent ?? '';
  auditor.getAddressedSeat = () => /^(?:Pass the phone: only )?(White|Black)\b/.exec(getAsk())?.[1];

  function findNextButton() {
    const [ask, dock] = [getAsk(), getRegion('Your hand')];
    const centre = findButtons(/ position /, getRegion('Board')).slice(5, 8);
    const vacancy = centre.find(({ dataset }) => !dataset.pose);
    const [card] = findButtons(/ character,/, dock);
    return (
      findButtons(/^(No counter|Keep this|Skip|Frontal|Direct|No$|Choose)/, dock)[0] ??
      findButtons(/^Show the cards/, dock)[0] ??
      (/Which ability/.test(ask) ? dock.querySelector('button') : undefined) ??
      (/Tap a position/.test(ask) ? vacancy : undefined) ??
      (/^(White|Black)/.test(ask) || (/Play cards/.test(ask) && vacancy) ? card : undefined) ??
      (/to attack/.test(ask) ? centre.find(({ dataset }) => dataset.pose === 'stand') : null) ??
      findButtons(/^(None|To attacks|End turn)/, dock)[0]
    );
  }

  return auditor.playSteps(stepCount, async (index) => {
    if (index % 13 === 12) await auditor.undoAndRedo();
    if (index % 17 === 16) {
      const piles = findButtons(/^(White|Black)\W.*(hand|deck)/i, getRegion('Board'));
      for (const opener of [...piles, /^Menu$/]) await auditor.openAndClose(opener);
    }
    const next = findNextButton();
    const isReveal = next && auditor.getLabel(next) === 'Show the cards';
    if (/^(White|Black)/.test(getAsk())) auditor.taps.push(getAsk());
    await tap(next, isReveal ? auditor.getAddressedSeat() : undefined);
  });
}

export function playCount(stepCount) {
  const { auditor } = window;
  const { tap, findButtons, getRegion } = auditor;
  const getActor = () => getRegion('Your hand').querySelector('p > strong')?.textContent;
  auditor.getAddressedSeat = () =>
    /^(Kaede|Hayate|Akari|Suzu)$/.test(getActor()) ? 'Party' : undefined;

  return auditor.playSteps(stepCount, async (index) => {
    if (index % 7 === 6) await auditor.undoAndRedo();
    if (index % 9 === 8) {
      const [enemy] = findButtons(/^Slinger,/, getRegion('Board'));
      for (const opener of [enemy ?? /^Journal/, /^Menu$/]) await auditor.openAndClose(opener);
    }
    const [revealButton] = findButtons(/^Show the cards$/);
    if (revealButton) await tap(revealButton, 'GM');
    else await tap(/^(Follow its tactics|Count \d+)$/);
  });
}

/** Each team deploys with one piece moved, and that cell's label is a secret until both commit. */
export async function deployGridTeams() {
  const { auditor } = window;
  const { tap, findButtons, getRegion, getLabel, secrets } = auditor;
  auditor.getAddressedSeat = () =>
    /only (Red|Blue) may/.exec((auditor.getSheet() ?? document.body).textContent)?.[1];

  async function arrangeTeam(team, columns) {
    await tap(/^Deploy$/, team);
    const findCell = (suffix) =>
      findButtons(new RegExp(`^[A-E][${columns}]${suffix}`), getRegion('Board'))[0];
    const emptyCell = findCell('$');
    await tap(findCell(', (?!wall)'));
    await tap(emptyCell);
    secrets[team].push(getLabel(emptyCell));
    await auditor.checkScreen();
  }

  await arrangeTeam('Red', '12');
  await tap(/^Deploy \d/);
  await auditor.undoAndRedo();
  await arrangeTeam('Blue', '45');

  // The sheet offers Red a secret of its own, in front of Blue's layout.
  await tap(/^Teams$/);
  await tap(/Secret/);
  await tap(/^Look at the secret/, 'Red');
  for (const pattern of [/^Close$/, /^Close$/]) await tap(pattern);
  await tap(/^Deploy$/, 'Blue');

  for (const texts of Object.values(secrets)) texts.pop();
  await tap(/^Deploy \d/);
}

export function playGrid(stepCount) {
  const { auditor } = window;
  const { tap, findButtons, getRegion } = auditor;
  const getPhase = () => /Red|Blue/.exec(document.querySelector('h1').textContent)?.[0];
  const isAsked = () => findButtons(/^(Approve|Ruled)/).length > 0;
  auditor.getAddressedSeat = () => (isAsked() ? 'Judge' : getPhase());

  /** Opens the secret ability of the first piece that has one and can act. */
  async function aimSecretAbility() {
    const getChips = () => findButtons(/(Red|Blue)\d/, getRegion('Your hand'));
    for (const index of getChips().keys()) {
      await tap(getChips()[index]);
      const [secretChip] = findButtons(/Others, look away/);
      if (secretChip) return tap(secretChip, getPhase());
      await tap(/^Cancel$/);
    }
  }

  const tapAll = async (...patterns) => {
    for (const pattern of patterns) if (findButtons(pattern).length > 0) await tap(pattern);
  };

  return auditor.playSteps(stepCount, async (index) => {
    await tap(/^Teams$/);
    for (const member of [0, -1]) await auditor.openAndClose(findButtons(/Secret/).at(member));
    await tap(/^Close$/);
    await aimSecretAbility();
    if (index % 3 === 1) {
      // The other team gets the phase back and ends it again, while an ability is being aimed.
      await auditor.undoMove();
      await tap(/^End phase$/);
    } else await tapAll(/^(Use|Arm)\b/, /^Approve$/);
    await tapAll(/^Back$/, /^Cancel$/);
    await tap(/^End phase$/);
  });
}
