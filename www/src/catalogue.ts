import { FluentBundle, FluentResource } from "@fluent/bundle";

/** Formats a message with the values of its variables. */
export type Words = (id: string, variables?: Record<string, string | number>) => string;

/** Parses one of the Fluent files in crates/locales. */
export function wordsFrom(catalogue: string, language = "en"): Words {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(catalogue));
  return (id, variables) => {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`The catalogue has no message "${id}".`);
    return bundle.formatPattern(pattern, variables);
  };
}
