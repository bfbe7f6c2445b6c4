import catalogue from "../../../crates/locales/en/element.ftl";
import { translations } from "../../pkg/words/lanesheet.js";
import { type Words, wordsFrom } from "../catalogue.js";

/** A message before its language is known. */
export type Phrase = (words: Words) => string;

export interface Translation {
  words: Words;
  /** What the wasm side needs, unless it is English. */
  forWasm?: string;
}

export const english = wordsFrom(catalogue);
const loaded = new Map<string, Promise<Translation>>();

export function phrase(...message: Parameters<Words>): Phrase {
  return (words) => words(...message);
}

/** Falls back to English if the translation cannot be fetched, and retries on the next call. */
export function translationInto(language: string): Promise<Translation> {
  const load = async (): Promise<Translation> => {
    const files = await translations[language]?.().catch(() => void loaded.delete(language));
    return files ? { words: wordsFrom(files.script, language), forWasm: files.rest } : { words: english };
  };
  const translation = loaded.get(language) ?? load();
  loaded.set(language, translation);
  return translation;
}
