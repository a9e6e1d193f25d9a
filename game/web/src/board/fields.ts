// The fields of a program's objects, as variables.
import type { BoxField, Screen } from "../protocol";

/** Each is named with its object, as in `Node #2.Next`. */
export const fieldsOf = ({ objects }: Screen): BoxField[] =>
  objects.flatMap(({ label, fields }) =>
    fields.map((field) => ({ ...field, name: `${label}${field.name.startsWith("[") ? "" : "."}${field.name}` })),
  );
