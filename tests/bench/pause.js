/** Runs in the page. Milliseconds from a click on Pause until the figures last change. */
export async function timePause(pause) {
  let last = 0;
  const observer = new MutationObserver(() => {
    last = performance.now();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  const start = performance.now();
  pause.click();
  await new Promise((resolve) => setTimeout(resolve, 400));
  observer.disconnect();
  return last - start;
}
