// What both boards share as custom elements: properties, attributes, rendering and errors.

import { html, nothing, render, type TemplateResult } from "lit-html";
import { InputReader } from "./input-reader.js";
import { type Language, languageOf, watchLanguage } from "./language.js";

/** One property of an element. */
interface Property {
  readonly initial?: unknown;
  /** How its attribute is read. Without this, it has none. */
  readonly attribute?: "text" | "number" | "boolean";
}

/** @internal */
export type Properties = Readonly<Record<string, Property>>;

/** `addEventListener` or `removeEventListener`, for an element's own events. */
type Listening<Events> = <Type extends keyof Events>(
  type: Type,
  listener: (event: Events[Type]) => void,
  options?: boolean | AddEventListenerOptions,
) => void;

const CANNOT_SHOW: Readonly<Record<Language, string>> = {
  en: "Board error: ",
  "zh-Hans": "棋盘出错：",
  "zh-Hant": "棋盤發生錯誤：",
};

/** A server has no `HTMLElement`, but must be able to import the classes. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

const attributeOf = (property: string): string =>
  property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The base of both boards. */
export abstract class BoardElement<Events> extends Base {
  /** @hidden */
  declare addEventListener: Listening<Events> & HTMLElement["addEventListener"];
  /** @hidden */
  declare removeEventListener: Listening<Events> & HTMLElement["removeEventListener"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #values = new Map<string, unknown>();
  #isScheduled = false;
  #announcement = "";
  #reported: string | undefined;
  #stopWatchingLanguage: (() => void) | undefined;

  /** @internal */
  static properties: Properties;
  /** @internal */
  static styles: string;

  /**
   * Gives a board its style sheet, and an accessor for each property that has none of its own.
   * @internal
   */
  protected static prepare(
    board: CustomElementConstructor,
    properties: Properties,
    styles: string,
  ): void {
    const names = Object.keys(properties);
    const observedAttributes = names.filter((name) => properties[name]!.attribute).map(attributeOf);
    Object.assign(board, { properties, styles, observedAttributes });
    for (const name of names.filter((each) => !Object.hasOwn(board.prototype, each))) {
      Object.defineProperty(board.prototype, name, {
        configurable: true,
        get(this: BoardElement<unknown>): unknown {
          return this.getInput(name);
        },
        set(this: BoardElement<unknown>, value: unknown): void {
          this.setInput(name, value);
        },
      });
    }
  }

  get #class(): typeof BoardElement {
    return this.constructor as typeof BoardElement;
  }

  /** @internal */
  connectedCallback(): void {
    // A value that was set before the element was defined hides the accessor.
    for (const name of Object.keys(this.#class.properties)) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    // Unlike a <style>, a constructed sheet needs no `unsafe-inline`. It belongs to one document.
    const view = this.ownerDocument.defaultView;
    if (view && !this.#root.adoptedStyleSheets?.length) {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync?.(this.#class.styles);
      this.#root.adoptedStyleSheets = [sheet];
    }
    this.#stopWatchingLanguage ??= watchLanguage(this, () => this.requestRender());
    this.requestRender();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#stopWatchingLanguage?.();
    this.#stopWatchingLanguage = undefined;
  }

  /** @internal */
  attributeChangedCallback(attribute: string, _old: string | null, text: string | null): void {
    const [name, property] = Object.entries(this.#class.properties).find(
      ([each]) => attributeOf(each) === attribute,
    )!;
    const value = property.attribute === "boolean" ? text !== null : text;
    if (!Object.hasOwn(this, name)) Reflect.set(this, name, value);
  }

  /** @internal */
  protected getInput(name: string): unknown {
    return this.#values.get(name) ?? this.#class.properties[name]!.initial;
  }

  /**
   * Values are checked when they are drawn, since they may disagree until all have been set.
   * @internal
   */
  protected setInput(name: string, value: unknown): void {
    const takesNumber = this.#class.properties[name]!.attribute === "number";
    const isDigits = typeof value === "string" && /^\s*\d+\s*$/.test(value);
    // Some frameworks take a property away by setting it to an empty string.
    if (value === "") this.#values.delete(name);
    else this.#values.set(name, takesNumber && isDigits ? Number(value) : value);
    this.requestRender();
  }

  /** @internal */
  protected requestRender(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      this.#isScheduled = false;
      if (this.isConnected) this.#render();
    });
  }

  /** @internal */
  protected abstract template(reader: InputReader, language: Language): TemplateResult;

  /**
   * Tells a screen reader what the visitor or the opponent has just done.
   * @internal
   */
  protected announce(text: string): void {
    this.#announcement = text;
    this.requestRender();
  }

  /** @internal */
  protected emit<Type extends keyof Events & string>(
    type: Type,
    detail: Events[Type] extends CustomEvent<infer Detail> ? Detail : never,
  ): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #render(): void {
    const reader = new InputReader();
    const language = languageOf(this);
    const board = this.template(reader, language);
    const { error } = reader;
    const errorLine = error
      ? html`<p class="error" part="error" role="alert">${CANNOT_SHOW[language]}<span lang="en">${error.message}</span></p>`
      : nothing;
    render(
      html`<div lang=${language}>${board}${errorLine}<p class="announcement" aria-live="polite">${this.#announcement}</p></div>`,
      this.#root,
    );
    const isNew = error?.message !== this.#reported;
    this.#reported = error?.message;
    if (error && isNew) this.emit("boarderror" as never, { error } as never);
  }
}

/**
 * Does nothing on a server, or if another copy of this package has taken the name.
 * @internal
 */
export function defineElement(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}
