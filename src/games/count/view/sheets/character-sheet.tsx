import type { JSX } from '@solidjs/web';
import { createSignal, For, Show } from 'solid-js';
import { t } from '../../../../ui/i18n/translate';
import { keep, keepLabel } from '../../../../ui/library/store';
import { Token } from '../../../../ui/board/token';
import { Button } from '../../../../ui/button';
import { Toggle } from '../../../../ui/fields';
import type { Battle } from '../../../../ui/game-view';
import { Glyph } from '../../../../ui/glyph';
import { BookmarkPlus, X } from '../../../../ui/icons';
import { usePhoneHolder } from '../../../../ui/phone-holder';
import { PrivacyScreen } from '../../../../ui/privacy-screen';
import { Sheet } from '../../../../ui/sheet';
import { en, ja, joinNames, type Name, type Text } from '../../../../engine/text';
import { characterOf } from '../../cast';
import { describeStatus, roundsLeft } from '../../i18n/effects';
import { placeName, terms } from '../../i18n/terms';
import { cardKind, characterKind } from '../../kinds';
import type { Card, Status } from '../../rules/cards';
import { getDisplayName } from '../../rules/names';
import { GM } from '../../rules/seats';
import { isIncapacitated } from '../../rules/state';
import { cardIn } from '../../rules/targeting';
import { CardDetail } from '../card';
import { statusGlyph } from '../glyphs';
import { CheckForm } from './check-form';
import { CorrectionForm } from './correction-form';
import { EquipForm } from './equip-form';
import { type CharacterProps, indexOf, voiceFor } from './sheet-props';
import { StatusForm } from './status-form';

const say = {
  check: { en: 'Check', ja: '判定' },
  correct: { en: 'Correct', ja: '修正' },
  tag: { en: 'Add a status', ja: '状態を付与' },
  equip: { en: 'Deal new cards', ja: '手札を配り直す' },
  keepCard: { en: 'Keep this card', ja: 'このカードを保存' },
  auto: { en: 'Play by its tactics', ja: '作戦にまかせる' },
  remove: (status: Name): Text => ({ en: `Remove ${en(status)}`, ja: `${ja(status)}を解除` }),
};

const FORMS = { check: CheckForm, correct: CorrectionForm, tag: StatusForm, equip: EquipForm };

export function CharacterSheet(props: CharacterProps): JSX.Element {
  const [form, setForm] = createSignal<keyof typeof FORMS>();
  const isGm = (): boolean => props.battle.mySeats().includes(GM);
  const displayName = (): Name => getDisplayName(props.battle.state, props.of);
  const [isRevealed, setIsRevealed] = createSignal(false);
  const phoneHolder = usePhoneHolder();
  const revealCards = (): void => {
    phoneHolder?.claim('enemy');
    setIsRevealed(true);
  };
  // On a phone that is passed round, anyone might tap an enemy.
  const isConcealed = (): boolean =>
    props.battle.isAlone() &&
    !(isRevealed() && phoneHolder?.mayShow('enemy')) &&
    props.of.hand.some((held) => typeof held === 'string' && props.battle.sight().opening(held));
  const sight = (): ReturnType<Battle['sight']> =>
    props.battle.sight(isConcealed() ? [] : undefined);

  return (
    <Sheet title={displayName()} onClose={props.onClose}>
      <Summary {...props} />
      <For each={props.of.statuses}>{(status) => <StatusRow {...props} status={status} />}</For>
      <Show when={voiceFor(props)}>
        {(seat) => (
          <>
            <div class="pairs">
              <For
                each={
                  isGm() ? (['check', 'correct', 'tag', 'equip'] as const) : (['check'] as const)
                }
              >
                {(name) => <Button label={say[name]} onClick={() => setForm(name)} />}
              </For>
            </div>
            <Toggle
              label={say.auto}
              value={props.of.auto}
              onChange={(on) => props.battle.act(seat(), { type: 'auto', who: indexOf(props), on })}
            />
          </>
        )}
      </Show>
      <Show when={isConcealed()}>
        <PrivacyScreen whose={terms.gm} onReveal={revealCards} />
      </Show>
      <For keyed={false} each={props.of.hand}>
        {(_, slot) => <CardRow card={cardIn(props.of, slot, sight())} />}
      </For>
      <Button
        label={keepLabel}
        icon={<BookmarkPlus />}
        onClick={() => keep(characterKind, characterOf(props.of, props.battle.sight()))}
      />
      <Show when={form()} keyed>
        {(name) => {
          const Form = FORMS[name];
          return (
            <Sheet
              title={`${t(say[name])} · ${t(displayName())}`}
              onClose={() => setForm(undefined)}
            >
              <Form {...props} />
            </Sheet>
          );
        }}
      </Show>
    </Sheet>
  );
}

function CardRow(props: { card: Card | undefined }): JSX.Element {
  return (
    <div class="row">
      <div class="grow">
        <CardDetail card={props.card} />
      </div>
      <Show when={props.card}>
        {(card) => (
          <Button
            label={say.keepCard}
            aria-description={t(card().name)}
            icon={<BookmarkPlus />}
            iconOnly
            tone="quiet"
            onClick={() => keep(cardKind, card())}
          />
        )}
      </Show>
    </div>
  );
}

function Summary(props: CharacterProps): JSX.Element {
  const standing = (): Text =>
    joinNames([
      `${t(terms.value)} ${props.of.value} / ${props.of.actionValue}`,
      props.of.presence === 'present'
        ? placeName(props.battle.state.space, props.of.place)
        : terms.presence[props.of.presence],
    ]);
  return (
    <div class="row" style={{ gap: '12px' }}>
      <Token of={props.of} size={48} />
      <p class="grow">
        <strong>
          HP {props.of.hp} / {props.of.maxHp} {isIncapacitated(props.of) && t(terms.incapacitated)}
        </strong>
        <br />
        <span class="hint">{t(standing())}</span>
      </p>
    </div>
  );
}

function StatusRow(props: CharacterProps & { status: Status }): JSX.Element {
  const detail = (): Text => {
    const { rounds } = props.status;
    const parts = [describeStatus(props.status), ...(rounds ? [roundsLeft(rounds)] : [])];
    return joinNames(parts.filter((part) => part.en));
  };
  return (
    <div class="row">
      <Glyph path={statusGlyph(props.status)} size="20" />
      <p class="grow">
        {t(props.status.name)} <span class="hint">{t(detail())}</span>
      </p>
      <Show when={props.battle.mySeats().includes(GM)}>
        <Button
          label={say.remove(props.status.name)}
          icon={<X />}
          iconOnly
          onClick={() =>
            props.battle.act(GM, { type: 'untag', who: indexOf(props), name: props.status.name })
          }
        />
      </Show>
    </div>
  );
}
