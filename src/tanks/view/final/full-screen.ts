/** A phone may have no full screen, and a browser may refuse it. The final then fills the window. */
export function enterFullScreen(): void {
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function leaveFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen?.();
}
