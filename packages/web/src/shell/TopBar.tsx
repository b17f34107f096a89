import { Link } from "@tanstack/react-router";
import { useId, useRef } from "react";
import { useWayBack } from "../account/use-way-back.ts";
import { useViewer } from "../account/viewer.ts";
import { attention } from "../alerts/attention.ts";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import logo from "../design/logo.svg";
import { useStore } from "../store.ts";
import styles from "./TopBar.module.css";

function AccountLinks() {
  const viewer = useViewer();
  const search = useWayBack();
  if (viewer === undefined) return null;
  if (viewer && !viewer.guest) {
    return (
      <>
        {viewer.operator && (
          <Link to="/ops">
            <Icon name="chart" />
            Ops
          </Link>
        )}
        <Link to="/players/$name" params={{ name: viewer.player.name }} className={styles.name}>
          <Icon name="pawn" />
          <span className={styles.purpose}>Profile · </span>
          <bdi>{viewer.player.name}</bdi>
        </Link>
        <Link to="/settings" className={styles.settings}>
          <Icon name="sliders" />
          <span className={styles.purpose}>Settings</span>
        </Link>
      </>
    );
  }
  return (
    <>
      <Link to="/sign-in" search={search}>
        <Icon name="door" />
        Sign in
      </Link>
      <Link to="/sign-up" search={search} className={styles.join}>
        <Icon name="pawn" />
        Sign up
      </Link>
    </>
  );
}

/** On a phone the links fold into a menu, which has room for any number of them. */
export function TopBar() {
  const menuId = useId();
  const menu = useRef<HTMLElement>(null);
  const count = useStore(attention).waiting || undefined;
  const badge = (name: string) => ({
    "data-count": count,
    "aria-label": count ? `${name}, ${count} waiting` : name,
  });
  return (
    <header className={styles.bar}>
      <Link to="/" className={styles.logo}>
        <img src={logo} alt="" width="32" height="32" />
        Tixy
      </Link>
      <button
        type="button"
        className={`${button.icon} ${styles.waiting}`}
        popoverTarget={menuId}
        {...badge("Menu")}
      >
        <Icon name="menu" />
      </button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link is a click too */}
      <nav
        ref={menu}
        id={menuId}
        popover="auto"
        className={styles.links}
        aria-label="Site"
        onClick={() => menu.current?.togglePopover(false)}
      >
        <Link to="/">
          <Icon name="die" />
          Play
        </Link>
        <Link to="/daily">
          <Icon name="leaf" />
          Daily
        </Link>
        <Link to="/friends" className={styles.waiting} {...badge("Friends")}>
          <Icon name="friends" />
          Friends
        </Link>
        <Link to="/cpu">
          <Icon name="cpu" />
          CPU<span className={styles.purpose}> and Practice</span>
        </Link>
        <Link to="/boards">
          <Icon name="cup" />
          Boards
        </Link>
        <Link to="/pips">
          <Icon name="chip" />
          Pips
        </Link>
        <Link to="/games" activeOptions={{ exact: true }}>
          <Icon name="pad" />
          My Games
        </Link>
        <Link to="/how-to-play/{-$variant}" params={{ variant: undefined }}>
          <Icon name="bulb" />
          How to Play
        </Link>
        <span className={styles.gap} />
        <AccountLinks />
      </nav>
    </header>
  );
}
