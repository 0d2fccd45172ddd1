// For the few files that the reader cannot settle by itself.
import { Button, Fold, type Option } from "../shared/controls";
import { SelectField } from "../shared/fields";
import type { Rereadable } from "./jobs";
import type { ReadSettings } from "./service";

/** What spreadsheets save in, apart from UTF-8. */
const otherEncodings: readonly Option<string>[] = [
  { value: "windows-1252", label: "Western (Windows-1252)" },
  { value: "utf-16le", label: "UTF-16" },
  { value: "utf-16be", label: "UTF-16, big-endian" },
  { value: "windows-1250", label: "Central European" },
  { value: "windows-1251", label: "Cyrillic" },
  { value: "windows-1253", label: "Greek" },
  { value: "windows-1254", label: "Turkish" },
  { value: "windows-1255", label: "Hebrew" },
  { value: "windows-1256", label: "Arabic" },
  { value: "macintosh", label: "Mac Roman" },
  { value: "shift_jis", label: "Japanese" },
  { value: "gb18030", label: "Simplified Chinese" },
  { value: "big5", label: "Traditional Chinese" },
  { value: "euc-kr", label: "Korean" },
];

export function EncodingButtons({ settings, readAgain }: Rereadable) {
  return (
    <fieldset class="chips encodings">
      <legend class="label">Read it as</legend>
      {otherEncodings.map(({ value, label }) => (
        <Button key={value} onClick={() => readAgain({ ...settings, encoding: value })}>
          {label}
        </Button>
      ))}
    </fieldset>
  );
}

export function ReadOptions({ settings, readAgain }: Rereadable) {
  const change = (changed: ReadSettings) => readAgain({ ...settings, ...changed });
  return (
    <Fold title="Not as you expected? Say how the file is written">
      <div class="fields">
        <SelectField
          label="The first row"
          value={String(settings.header ?? "")}
          options={[
            { value: "", label: "Work it out" },
            { value: "true", label: "Names the columns" },
            { value: "false", label: "Is data" },
          ]}
          onChange={(header) => change({ header: header === "" ? undefined : header === "true" })}
        />
        <SelectField<"" | "." | ",">
          label="Decimal mark"
          value={settings.decimal ?? ""}
          options={[
            { value: "", label: "Work it out" },
            { value: ".", label: "Point, as in 1,234.5" },
            { value: ",", label: "Comma, as in 1.234,5" },
          ]}
          onChange={(decimal) => change({ decimal: decimal || undefined })}
        />
        <SelectField
          label="Encoding"
          value={settings.encoding ?? "utf-8"}
          options={[{ value: "utf-8", label: "UTF-8" }, ...otherEncodings]}
          onChange={(encoding) => change({ encoding })}
        />
      </div>
    </Fold>
  );
}
