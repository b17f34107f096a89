import { lazyRouteComponent } from "@tanstack/react-router";
import { Suspense, useState } from "react";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import logo from "../design/logo.svg";
import bar from "../shell/TopBar.module.css";
import { SoundButton } from "../sound/SoundButton.tsx";
import styles from "./ChildsBar.module.css";

const GrownUps = lazyRouteComponent(() => import("./GrownUps.tsx"), "GrownUps");

/** Stands in for the top bar, without its links. */
export function ChildsBar() {
  const [asking, setAsking] = useState(false);
  return (
    <header className={bar.bar}>
      <span className={bar.logo}>
        <img src={logo} alt="" width="32" height="32" />
        Tixy
      </span>
      <div className={styles.door}>
        <SoundButton />
        <button type="button" className={button.quiet} onClick={() => setAsking(true)}>
          <Icon name="lock" size="1.1em" /> Grown-ups
        </button>
      </div>
      <Suspense>{asking && <GrownUps onClose={() => setAsking(false)} />}</Suspense>
    </header>
  );
}
