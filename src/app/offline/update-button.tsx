import type { JSX } from 'preact';
import { ReloadButton } from '../reload-button.tsx';
import { reloadIntoUpdate } from './offline-copy.ts';

export function UpdateButton(): JSX.Element {
  return <ReloadButton label="Update now" anyway="Update anyway" isUpdate reload={reloadIntoUpdate} />;
}
