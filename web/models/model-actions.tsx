import { useState } from "preact/hooks";
import { Button, Disclosure } from "../shared/controls";
import { Card } from "../shared/layout";
import { Notice } from "../shared/notice";
import { failureMessage } from "../worker/client";
import { download, pickFile, readModelFile } from "./files";
import { storageRefused } from "./storage";

export interface ModelFiles {
  /** The files' name, without an ending. */
  name: string;
  save(): Promise<Uint8Array> | Uint8Array;
  toOnnx(): Promise<Uint8Array>;
}

interface ModelActionsProps {
  /** Leave it out while there is nothing to download. */
  model?: ModelFiles;
  /** Should throw, and change nothing, if the file's model does not suit the view. */
  onOpen?(file: Uint8Array, fileName: string): Promise<void>;
}

/** Buttons that download a view's model and open one that was downloaded. */
export function ModelActions({ model, onOpen }: ModelActionsProps) {
  const [failure, setFailure] = useState<{ title: string; message?: string }>();

  function attempt(title: string, action: () => Promise<void>): void {
    setFailure(undefined);
    action().catch((error) => setFailure({ title, message: failureMessage(error) }));
  }

  const downloader = (ending: string, make: ModelFiles["save"]) => () =>
    attempt("The model could not be saved.", async () => {
      download(`${model?.name}.${ending}`, await make());
    });

  const open = (file: File) =>
    attempt(`${file.name} could not be opened.`, async () => {
      await onOpen?.(await readModelFile(file), file.name);
    });

  return (
    <div class="stack">
      <div class="row">
        {model && (
          <>
            <Button icon="download" onClick={downloader("safetensors", model.save)}>
              Download model
            </Button>
            <Button icon="download" onClick={downloader("onnx", model.toOnnx)}>
              Export to ONNX
            </Button>
          </>
        )}
        {onOpen && (
          <Button icon="open" onClick={() => pickFile(open)}>
            Open a model
          </Button>
        )}
      </div>
      <p class="hint">
        {model
          ? "The download is a safetensors file, which opens again here and in Inkling’s library. ONNX is for other programs."
          : "A model that you downloaded from this view, as a .safetensors file, opens again here."}
      </p>
      {model && storageRefused.value && (
        <Notice>This browser will not keep the model past a reload, so download it.</Notice>
      )}
      {failure?.message && (
        <Notice kind="error" title={failure.title}>
          {failure.message}
        </Notice>
      )}
    </div>
  );
}

/** The actions on a card of their own, which stays folded until there is a model. */
export function ModelCard({ hint, ...actions }: ModelActionsProps & { hint?: string }) {
  return actions.model ? (
    <Card title="Take the model away" hint={hint} class="from-file">
      <ModelActions {...actions} />
    </Card>
  ) : (
    <Disclosure title="Have a model already?">
      <ModelActions {...actions} />
    </Disclosure>
  );
}
