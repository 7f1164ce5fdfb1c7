// The light parts. The editor and the stage have their own index, so that they load only where they are used.
export { Button, type ButtonProps } from './button.tsx';
export { dateText } from './dates.ts';
export { Confirm, Dialog, isDialogOpen } from './dialog.tsx';
export { chooseFiles, download, readUpTo } from './files.ts';
export { Icon } from './icon.tsx';
export { Hud, paintMarks, Tint } from './marks.tsx';
export { media } from './media.ts';
export { Notices, refuse, tell, warn, warnOfMod } from './notices.tsx';
export { beforeReload, prepareToReload } from './reloading.ts';
export { changeSettings, loadSettings, reducedMotion, type Settings, settings } from './settings.ts';
export { askToPersist, isOutdated, shelf, storageTrouble } from './shelf.ts';
export { type Shortcut, Shortcuts, showShortcuts, useShortcuts } from './shortcuts.tsx';
export { Shortlist } from './shortlist.tsx';
export { playSound, type Sound } from './sound.ts';
export { SpellNamesChoice } from './spell-names-choice.tsx';
export { type Tab, TabPanel, Tabs } from './tabs.tsx';
export { stamped, VERSION } from './version.ts';
export { startWorker } from './workers.ts';
