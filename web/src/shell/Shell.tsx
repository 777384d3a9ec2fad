// What surrounds every screen: the navigation, the language, the theme and the messages.
import "./theme.css";
import "./shell.css";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PieceIcon } from "../board/Piece";
import { IconButton } from "../ui/Button";
import { _ } from "../words/gettext";
import { language, LANGUAGES } from "../words/language";
import { address, linkTo } from "./address";
import { MessageArea } from "./MessageArea";
import { switchTheme, theme } from "./theme";

export interface Screen {
  /** In the address. */
  readonly name: string;
  readonly title: () => string;
  readonly View: ComponentType;
  /** For a screen that has no tab of its own: the one whose tab it lies under. */
  readonly parent?: string;
}

/** Each tab returns to where its screen was left. */
const lastLinks = new Map<string, string>();

function Tabs({ screens, open }: { screens: readonly Screen[]; open: Screen }): JSX.Element {
  lastLinks.set(open.name, linkTo(open.name, address.value.parameters));
  return (
    <nav aria-label={_("Sections")}>
      {screens
        .filter((screen) => screen.parent === undefined)
        .map(({ name, title }) => (
          <a
            key={name}
            href={lastLinks.get(name) ?? linkTo(name)}
            aria-current={name === (open.parent ?? open.name) ? "page" : undefined}
          >
            {title()}
          </a>
        ))}
    </nav>
  );
}

/** The browser's own menu, unseen over the language's letters. */
function LanguageChoice(): JSX.Element {
  return (
    <span class="icon-button language">
      <span aria-hidden="true">{language.value.replace(/-.*/, "").toUpperCase()}</span>
      <select
        aria-label={_("Language")}
        title={_("Language")}
        value={language.value}
        onChange={({ currentTarget }) => (language.value = currentTarget.value)}
      >
        {LANGUAGES.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}

function Switches({ children }: { children: ComponentChildren }): JSX.Element {
  const isDark = theme.value === "dark";
  return (
    <div class="switches">
      {children}
      <LanguageChoice />
      <IconButton
        icon={isDark ? "sun" : "moon"}
        label={isDark ? _("Light theme") : _("Dark theme")}
        onClick={switchTheme}
      />
    </div>
  );
}

interface Props {
  readonly screens: readonly [Screen, ...Screen[]];
  /** Shown beside the language and the theme. */
  readonly children?: ComponentChildren;
  /** Whether they stay on a phone too, where the tabs must then make room. */
  readonly isCrowded?: boolean;
}

/** The first screen opens where the address names none. A single screen gets no tabs. */
export function Shell({ screens, children, isCrowded }: Props): JSX.Element {
  const open = screens.find((screen) => screen.name === address.value.screen) ?? screens[0];
  const title = open.title();
  const hasTabs = screens.length > 1;
  useLayoutEffect(() => {
    document.title = `${title} · Ganymede`;
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = theme.value;
  }, [title, language.value, theme.value]);
  return (
    <>
      <header class={`top-bar ${hasTabs ? "with-tabs" : ""} ${isCrowded ? "crowded" : ""}`}>
        <span class="brand">
          <PieceIcon piece="B" />
          <span>Ganymede</span>
        </span>
        {hasTabs && <Tabs screens={screens} open={open} />}
        <Switches>{children}</Switches>
      </header>
      <main>
        <h1 class="unseen">{title}</h1>
        <open.View />
      </main>
      <MessageArea />
    </>
  );
}
