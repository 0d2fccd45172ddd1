import { useState } from "preact/hooks";
import { ModelActions } from "../models/model-actions";
import { Button, Disclosure } from "../shared/controls";
import { addressOf } from "../shell/router";
import { earlierModel } from "./address";
import { act, openModel, service, settings } from "./state";

function CopyLink() {
  const link = new URL(addressOf("learn"), location.href).href;
  const [tried, setTried] = useState<{ link: string; copied: boolean }>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setTried({ link, copied: true });
    } catch {
      setTried({ link, copied: false });
    }
  }
  const answer = tried?.copied ? "Copied." : "The browser refused: copy it from the address bar.";
  return (
    <div class="row">
      <Button icon="link" onClick={copy}>
        Copy link
      </Button>
      <span class="hint" role="status">
        {tried?.link === link ? answer : "Whoever opens it gets these settings and the same start."}
      </span>
    </div>
  );
}

export function TakeAway() {
  const earlier = earlierModel.value;
  const model = {
    name: `inkling-${settings.value.problem}`,
    save: () => act().then(service.save),
    toOnnx: () => act().then(service.toOnnx),
  };
  return (
    <Disclosure title="Share it or keep it" hint="A link for a class, or the network as a file.">
      <CopyLink />
      <ModelActions model={model} onOpen={openModel} />
      {earlier && (
        <div>
          <Button icon="undo" onClick={() => openModel(earlier)}>
            Bring back your earlier network
          </Button>
        </div>
      )}
    </Disclosure>
  );
}
