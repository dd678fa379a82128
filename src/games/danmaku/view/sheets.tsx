import type { JSX } from '@solidjs/web';
import { For, Show } from 'solid-js';
import { t } from '../../../ui/i18n/translate';
import { keep, keepLabel } from '../../../ui/library/store';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { joinNames, type Name } from '../../../engine/text';
import { skillText } from '../i18n/card-text';
import { prompts } from '../i18n/prompts';
import { deckKind } from '../kinds';
import type { Card, Character } from '../rules/cards';
import { namesOf } from '../rules/players';
import type { Player } from '../rules/state';
import { CardDetails } from './card';

const say = {
  deck: { en: 'Deck', ja: '山札' },
  removed: { en: 'Removed from the game', ja: '取り除かれたカード' },
  spent: { en: '(used)', ja: '（使用済み）' },
};

export function CardsSheet(props: {
  title: Name;
  cards: Card[];
  onClose: () => void;
}): JSX.Element {
  return (
    <Sheet title={props.title} onClose={props.onClose}>
      <For each={props.cards}>
        {(card, index) => <CardDetails card={card} inList={index() > 0} />}
      </For>
    </Sheet>
  );
}

interface CharacterSheetProps {
  character: Character;
  player?: Player;
  onClose: () => void;
}

export function CharacterSheet(props: CharacterSheetProps): JSX.Element {
  const removed = (): Name[] => {
    const player = props.player;
    return player
      ? namesOf(
          player,
          player.removed.map(({ handle }) => handle),
        )
      : [];
  };
  return (
    <Sheet title={props.character.name} onClose={props.onClose}>
      <Show when={props.character.ability}>
        {(ability) => (
          <>
            <h3>{t(prompts.sources.ability)}</h3>
            <p>
              <strong>{t(ability().name)}</strong> {t(skillText(ability()))}
            </p>
          </>
        )}
      </Show>
      <h3>{t(prompts.sources.spell)}</h3>
      <For each={props.character.spells}>
        {(spell, index) => (
          <p>
            <strong>{t(spell.name)}</strong>{' '}
            {t(props.player?.spentSpells.includes(index()) ? say.spent : skillText(spell))}
          </p>
        )}
      </For>
      <Show when={removed().length > 0}>
        <h3>{t(say.removed)}</h3>
        <p>{t(joinNames(removed()))}</p>
      </Show>
      <h3>{t(say.deck)}</h3>
      <For each={props.character.cards}>
        {(card) => <CardDetails card={card} inList note={`×${card.copies}`} />}
      </For>
      <Button label={keepLabel} onClick={() => keep(deckKind, props.character)} />
    </Sheet>
  );
}
