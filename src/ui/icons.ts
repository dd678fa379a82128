// Lucide's drawings as components. Its own Solid package builds each one anew, attribute by
// attribute, which cost a tenth of a tap; these are built once and cloned.
import * as lucide from 'lucide';
import type { JSX } from '@solidjs/web';

function icon(drawing: lucide.IconNode): () => JSX.Element {
  let template: SVGElement | undefined;
  return () =>
    (template ??= lucide.createElement(drawing, { 'aria-hidden': 'true' })).cloneNode(true);
}

export const Archive = icon(lucide.Archive);
export const Armchair = icon(lucide.Armchair);
export const ArrowUp = icon(lucide.ArrowUp);
export const BookmarkPlus = icon(lucide.BookmarkPlus);
export const Bot = icon(lucide.Bot);
export const ChartColumn = icon(lucide.ChartColumn);
export const ChevronLeft = icon(lucide.ChevronLeft);
export const CircleQuestionMark = icon(lucide.CircleQuestionMark);
export const ClipboardCopy = icon(lucide.ClipboardCopy);
export const Copy = icon(lucide.Copy);
export const Crown = icon(lucide.Crown);
export const Delete = icon(lucide.Delete);
export const Dices = icon(lucide.Dices);
export const Download = icon(lucide.Download);
export const EyeOff = icon(lucide.EyeOff);
export const Film = icon(lucide.Film);
export const Flag = icon(lucide.Flag);
export const FlaskConical = icon(lucide.FlaskConical);
export const FolderOpen = icon(lucide.FolderOpen);
export const Gavel = icon(lucide.Gavel);
export const Grid3x3 = icon(lucide.Grid3x3);
export const Import = icon(lucide.Import);
export const Info = icon(lucide.Info);
export const LayoutGrid = icon(lucide.LayoutGrid);
export const LibraryBig = icon(lucide.LibraryBig);
export const Maximize2 = icon(lucide.Maximize2);
export const Menu = icon(lucide.Menu);
export const Minus = icon(lucide.Minus);
export const Pause = icon(lucide.Pause);
export const Pencil = icon(lucide.Pencil);
export const PencilRuler = icon(lucide.PencilRuler);
export const Percent = icon(lucide.Percent);
export const Play = icon(lucide.Play);
export const Plus = icon(lucide.Plus);
export const QrCode = icon(lucide.QrCode);
export const Redo2 = icon(lucide.Redo2);
export const RotateCcw = icon(lucide.RotateCcw);
export const Route = icon(lucide.Route);
export const ScanQrCode = icon(lucide.ScanQrCode);
export const Settings = icon(lucide.Settings);
export const Share2 = icon(lucide.Share2);
export const Signpost = icon(lucide.Signpost);
export const StepBack = icon(lucide.StepBack);
export const StepForward = icon(lucide.StepForward);
export const Swords = icon(lucide.Swords);
export const Trash = icon(lucide.Trash);
export const Undo2 = icon(lucide.Undo2);
export const User = icon(lucide.User);
export const UserPlus = icon(lucide.UserPlus);
export const Users = icon(lucide.Users);
export const Volume2 = icon(lucide.Volume2);
export const VolumeX = icon(lucide.VolumeX);
export const WandSparkles = icon(lucide.WandSparkles);
export const Waypoints = icon(lucide.Waypoints);
export const Wifi = icon(lucide.Wifi);
export const WifiOff = icon(lucide.WifiOff);
export const X = icon(lucide.X);
