import type { JSX } from '@solidjs/web';
import { omit } from 'solid-js';
import { Button, type ButtonProps } from '../../../ui/button';

/** A button that works while other fingers are on the screen, when browsers make no clicks. */
export function TouchButton(props: ButtonProps & { onPress: () => void }): JSX.Element {
  const rest = omit(props, 'onPress');
  let isPressed = false;
  function listen(button: HTMLElement): void {
    // Or the click that follows a touch would land on whatever has taken this button's place.
    button.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
    // A click without detail comes from a keyboard or a screen reader.
    button.addEventListener('click', (event) => event.detail === 0 && props.onPress());
  }
  return (
    <Button
      {...rest}
      onPointerDown={() => (isPressed = true)}
      onPointerLeave={() => (isPressed = false)}
      onPointerUp={() => isPressed && !props.disabled && props.onPress()}
      ref={listen}
    />
  );
}
