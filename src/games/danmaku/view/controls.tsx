import type { JSX } from '@solidjs/web';
import { createMemo, flush, omit } from 'solid-js';
import { ariaState } from '../../../ui/aria';
import { Button, type ButtonProps } from '../../../ui/button';
import { ButtonRow } from '../../../ui/cards/dock';
import { Pause, Volume2 as Volume, VolumeX as Muted } from '../../../ui/icons';
import { toast } from '../../../ui/toast';
import type { Text } from '../../../engine/text';
import { reasons } from '../i18n/reasons';
import type { TapAction } from '../rules/actions';
import { isOffering, refuseTap } from '../rules/battle';
import { callBy, seenBy } from '../rules/moves';
import { other } from '../rules/sides';
import type { Battle } from '../rules/state';
import type { SideProps } from './arena';
import { setSound, sound, wakeSound } from './feedback';
import styles from './station.module.css';
import { TouchButton } from './touch-button';

const say = {
  retrieve: { en: 'Take back', ja: '弾幕回収' },
  restart: { en: 'Ask for a restart', ja: '仕切り直しを提案' },
  agree: { en: 'Agree to a restart', ja: '仕切り直しに同意' },
  declare: { en: 'End it!', ja: '終了宣言' },
  mute: { en: 'Mute', ja: '消音' },
};

interface ControlsProps extends SideProps {
  fight: Battle;
}

function plainFight({ arena, fight }: ControlsProps): Battle {
  const { phase } = arena.plain();
  return phase.name === 'battle' ? phase : fight;
}

/** A player's buttons while cards fly. */
export function Controls(props: ControlsProps): JSX.Element {
  const fight = (): Battle => plainFight(props);
  const isAsked = createMemo(() => isOffering(fight().taps, other(props.side)));
  const hasAsked = createMemo(() => isOffering(fight().taps, props.side));
  return (
    <ButtonRow>
      <TapButton
        {...props}
        action={{ type: 'retrieve', seen: seenBy(fight(), props.side) }}
        label={say.retrieve}
      />
      <TapButton
        {...props}
        action={callBy(fight(), props.side, isAsked() ? 'agree' : 'offer')}
        label={isAsked() ? say.agree : say.restart}
        icon={<Pause />}
        iconOnly
        tone={isAsked() ? 'primary' : undefined}
        aria-pressed={ariaState(hasAsked())}
      />
      <Button
        label={say.mute}
        icon={sound.on ? <Volume /> : <Muted />}
        iconOnly
        aria-pressed={ariaState(!sound.on)}
        onClick={() => {
          setSound({ on: !sound.on });
          // Sound can start only within this tap.
          flush();
          wakeSound();
        }}
      />
      <TapButton
        {...props}
        action={callBy(fight(), props.side, 'declare')}
        label={say.declare}
        tone="primary"
      />
    </ButtonRow>
  );
}

function TapButton(props: ControlsProps & ButtonProps & { action: TapAction }): JSX.Element {
  const rest = omit(props, 'arena', 'side', 'fight', 'action');
  const refusal = createMemo((): Text | undefined => {
    return props.arena.isLive(props.side)
      ? refuseTap(props.arena.plain(), plainFight(props), props.side, props.action)
      : reasons.notNow;
  });
  const isRefused = createMemo(() => !!refusal());
  return (
    <TouchButton
      {...rest}
      class={styles.control}
      aria-disabled={ariaState(isRefused())}
      onPress={() => {
        const why = refusal();
        if (why) toast(why);
        else props.arena.act(props.side, props.action);
      }}
    />
  );
}
