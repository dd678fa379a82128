import { type Component, createContext } from 'solid-js';
import type { Kind } from '../content/kind';

export interface ImportSheetProps {
  onImported?: (kind: Kind) => void;
  onClose: () => void;
}

/** The parts of the app that depend on every game, and that shared components cannot import. */
export interface Shell {
  ImportSheet: Component<ImportSheetProps>;
  trialsWorkerUrl: string;
}

export const ShellContext = createContext<Shell>();
