import { render } from 'preact';
import { allowTranslation, askBeforeLosingWork, guardPresses, keepFocus, loadSettings } from '../ui/index.ts';
import { App } from './app.tsx';
import { reportModErrors } from './mods/mod-gate.tsx';
import { keepOffline } from './offline/index.ts';
import './styles.css';

// A file dropped beside its target would replace the page.
for (const type of ['dragover', 'drop'] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}

guardPresses();
keepFocus();
askBeforeLosingWork();
reportModErrors();
void loadSettings();
const root = document.getElementById('app') as HTMLElement;
allowTranslation(root);
render(<App />, root);
// Storing the whole game can wait until this screen has what it needs.
addEventListener('load', () => void keepOffline());
