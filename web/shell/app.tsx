import { Button } from "../shared/controls";
import { Notice } from "../shared/notice";
import { engineTrouble, retryEngine } from "../worker/client";
import { LazyView } from "./lazy-view";
import { addressOf, currentView, viewNames, views } from "./router";

function EngineNotice() {
  const trouble = engineTrouble.value;
  if (!trouble) return null;
  const dismiss = () => {
    engineTrouble.value = undefined;
  };
  return (
    <Notice
      kind={trouble.recovered ? "warning" : "error"}
      title={trouble.title}
      action={
        trouble.recovered ? (
          <Button onClick={dismiss}>Dismiss</Button>
        ) : (
          <Button onClick={retryEngine}>Try again</Button>
        )
      }
    >
      {trouble.advice}
    </Notice>
  );
}

export function App() {
  const shown = currentView.value;
  return (
    <>
      <header class="masthead">
        <a class="wordmark" href={addressOf("draw")}>
          <img src="icon.svg" alt="" width={32} height={32} />
          <span>Inkling</span>
        </a>
        <nav aria-label="Views">
          {viewNames.map((view) => (
            <a key={view} href={addressOf(view)} aria-current={view === shown ? "page" : undefined}>
              {views[view].label}
            </a>
          ))}
        </nav>
      </header>
      <main class="stack">
        <EngineNotice />
        <LazyView key={shown} name={shown} />
      </main>
      <footer class="colophon">
        A neural network written from scratch in C++, running in this tab. Nothing you draw or open
        leaves your device.
      </footer>
    </>
  );
}
