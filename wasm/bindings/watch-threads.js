// Goes at the top of the threads build's script. Emscripten would wait for ever on a thread whose
// script does not load; this reports it, so that `load` can fall back to one thread.
queueMicrotask(() => {
  for (const worker of PThread.unusedWorkers) {
    worker.addEventListener("error", (event) => {
      if (worker.loaded) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      PThread.terminateAllThreads();
      Module.onThreadFailure();
    });
  }
});
