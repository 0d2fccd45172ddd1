import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { startOffline } from "../offline/register";
import { Button } from "../shared/controls";
import { messageOf } from "../shared/format";
import { ViewHeader } from "../shared/layout";
import { Notice } from "../shared/notice";
import { engineTrouble, openService } from "../worker/client";
import type { ViewName } from "./router";

const modules = import.meta.glob<{ View: ComponentType }>("../*/view.tsx");
const loaded = signal<Partial<Record<ViewName, ComponentType | "failed">>>({});

async function download(name: ViewName): Promise<void> {
  const module = await modules[`../${name}/view.tsx`]?.().catch(() => undefined);
  loaded.value = { ...loaded.peek(), [name]: module?.View ?? "failed" };
}

/** A view that is downloaded when it is first opened, and that cannot take the page down. */
export function LazyView({ name }: { name: ViewName }) {
  const [crash, showAgain] = useErrorBoundary();
  const trouble = engineTrouble.value;
  useEffect(() => {
    // Only once this view is usable may the offline cache compete for the network.
    void Promise.all([download(name), openService(name)]).then(() => {
      if (!engineTrouble.peek()) startOffline();
    });
  }, [name, trouble]);

  const View = loaded.value[name];
  if (View && View !== "failed" && !crash) return <View />;
  return (
    <>
      <ViewHeader>{!View && "Loading…"}</ViewHeader>
      {!View && <div class="view-to-come" />}
      {View === "failed" && (
        <Notice
          kind="error"
          title="This view could not be downloaded."
          action={<Button onClick={() => location.reload()}>Reload</Button>}
        >
          Check your connection, then reload. Saved models are kept.
        </Notice>
      )}
      {crash && (
        <Notice
          kind="error"
          title="This view ran into a fault."
          action={<Button onClick={showAgain}>Try again</Button>}
        >
          {messageOf(crash)}
        </Notice>
      )}
    </>
  );
}
