import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { text } from "../preferences.js";
import { Button } from "./button.js";

/** A part of the page that is loaded when it is first shown, which keeps the first view small. */
export function lazy(load: () => Promise<ComponentType>): ComponentType {
  let Loaded: ComponentType | undefined;
  return () => {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, []);
    if (Loaded) return <Loaded />;
    // A browser remembers that a module has failed to load, so only a reload tries again.
    return outcome ? (
      <div class="failure" role="alert">
        <p>{text.value.workerFailed}</p>
        <Button label={text.value.tryAgain} onClick={() => location.reload()} />
      </div>
    ) : null;
  };
}
