import { SelectField, SliderField, SwitchField } from "../shared/fields";
import { NumberField } from "../shared/number-field";
import { applies, settingTable } from "./settings";
import { change, settings } from "./state";

/** The control that the table of settings describes, if the setting applies to this problem. */
export function SettingField({ name }: { name: keyof typeof settingTable }) {
  if (!applies(name, settings.value)) return null;
  const setting = settingTable[name];
  const value = settings.value[name];
  const onChange = (chosen: unknown) => change({ [name]: chosen });
  switch (setting.kind) {
    case "switch":
      return <SwitchField {...setting} value={value as boolean} onChange={onChange} />;
    case "select":
      return <SelectField {...setting} value={value as string | number} onChange={onChange} />;
    case "number":
      return <NumberField {...setting} value={value as number} onChange={onChange} />;
    case "slider":
      return (
        <SliderField
          {...setting}
          value={value as number}
          shown={setting.show(value as number)}
          onChange={onChange}
        />
      );
    default:
      return null;
  }
}
