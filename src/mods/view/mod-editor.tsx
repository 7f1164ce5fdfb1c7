import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Button, download, useShortcuts } from '../../ui/index.ts';
import { MOD_TEMPLATES } from '../index.ts';
import type { ModsController } from './mods-controller.ts';

export function ModEditor({ controller }: { controller: ModsController }): JSX.Element {
  const { draft } = controller;
  const fault = draft.fault.value;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(draft.element), [draft]);
  useShortcuts(
    useMemo(
      () => [
        { keys: 'Ctrl+Enter', does: 'Check the mod', run: () => controller.checkDraft() },
        { keys: 'Ctrl+S', does: 'Install the mod', run: () => controller.checkDraft('install') },
      ],
      [controller],
    ),
  );

  return (
    <>
      <div class="mods-bar">
        <Button icon="add" label="New tank mod" onClick={() => controller.write(MOD_TEMPLATES.tanks)} />
        <Button icon="add" label="New Tombs mod" onClick={() => controller.write(MOD_TEMPLATES.tombs)} />
        <p class="muted">Your draft is kept as you type. Check and Install run it.</p>
        <Button icon="download" label="Download" onClick={() => download('mod.js', draft.source)} />
        <Button label="Check" hint="Ctrl+Enter" onClick={() => controller.checkDraft()} />
        <Button
          label="Install"
          hint="Ctrl+S"
          kind="primary"
          onClick={() => controller.checkDraft('install')}
        />
      </div>
      <div class="mod-editor panel">
        <div class="editor" ref={holder} />
        {fault && (
          <p class="problem" role="alert">
            {fault.line && (
              <button type="button" class="link" onClick={() => draft.goTo(fault.line as number)}>
                Error, line {fault.line}
              </button>
            )}{' '}
            {fault.message}
          </p>
        )}
      </div>
    </>
  );
}
