import type { JSX } from "preact";
import { Segments, Select, Switch } from "./controls/choices.js";
import { Dialog, Field } from "./controls/layout.js";
import {
  LANGUAGES,
  type Language,
  language,
  prefer,
  preferences,
  THEMES,
  text,
  threadChoices,
  threads,
  ZOOMS,
} from "./preferences.js";

export function LanguageSelect(): JSX.Element {
  return (
    <Select
      label={text.value.language}
      value={language.value}
      options={Object.keys(LANGUAGES) as Language[]}
      name={(option) => LANGUAGES[option]}
      onChange={(option) => prefer({ language: option })}
    />
  );
}

export function Settings({ onClose }: { onClose: () => void }): JSX.Element {
  const t = text.value;
  return (
    <Dialog title={t.settings} onClose={onClose}>
      <Field caption={t.theme}>
        <Segments
          label={t.theme}
          value={preferences.value.theme}
          options={THEMES}
          name={(theme) => t.themes[theme]}
          onChange={(theme) => prefer({ theme })}
        />
      </Field>
      <Field caption={t.zoom}>
        <Select
          label={t.zoom}
          value={preferences.value.zoom}
          options={ZOOMS}
          name={(zoom) => `${zoom}%`}
          onChange={(zoom) => prefer({ zoom })}
        />
      </Field>
      <Field caption={t.threads}>
        <Select
          label={t.threads}
          value={threads.value}
          options={threadChoices()}
          onChange={(count) => prefer({ threads: count })}
        />
      </Field>
      {!crossOriginIsolated && <p class="note">{t.noThreads}</p>}
      {(["numbers", "confirm", "sound", "music"] as const).map((name) => (
        <Switch
          key={name}
          label={t[name]}
          value={preferences.value[name]}
          onChange={(on) => prefer({ [name]: on })}
        />
      ))}
      <p class="note">{t.keys}</p>
    </Dialog>
  );
}
