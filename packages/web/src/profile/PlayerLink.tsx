import { Link } from "@tanstack/react-router";
import styles from "./PlayerLink.module.css";

export function PlayerLink({ name }: { name: string }) {
  return (
    <Link to="/players/$name" params={{ name }} className={styles.player}>
      <bdi>{name}</bdi>
    </Link>
  );
}
