import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
} from "@tanstack/react-router";
import { BOARD_KINDS, MODES, type Mode, PERIODS, type VariantId } from "@tixy/rules";
import { wayBack } from "./account/way-back.ts";
import type { BoardChoice } from "./boards/choice.ts";
import { dayNamed } from "./day-name.ts";
import { PlayPage } from "./play/PlayPage.tsx";
import { Crash, NotFound } from "./shell/DeadEnds.tsx";
import { Shell } from "./shell/Shell.tsx";
import { variantNamed } from "./variant-name.ts";

type Search = Record<string, unknown>;

const withVariant = (search: Search): { variant?: VariantId } => ({
  variant: variantNamed(search.variant)?.id,
});
const withWayBack = (search: Search): { next?: string } => ({ next: wayBack(search.next) });

const root = createRootRoute({ component: Shell, notFoundComponent: NotFound });
const getParentRoute = () => root;

// One component serves both addresses, so the first throw goes on while the game gets its own.
const table = createRoute({ getParentRoute, id: "table", component: PlayPage });

const routeTree = root.addChildren([
  table.addChildren([
    createRoute({
      getParentRoute: () => table,
      path: "/",
      validateSearch: (search: Search): { variant?: VariantId; teams?: boolean } => ({
        ...withVariant(search),
        teams: search.teams === true || undefined,
      }),
    }),
    createRoute({ getParentRoute: () => table, path: "/games/$id" }),
  ]),
  createRoute({
    getParentRoute,
    path: "/games",
    component: lazyRouteComponent(() => import("./games/GamesPage.tsx"), "GamesPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/games/$id/review",
    component: lazyRouteComponent(() => import("./review/ReviewPage.tsx"), "ReviewPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/cpu",
    validateSearch: withVariant,
    component: lazyRouteComponent(() => import("./cpu/CpuPage.tsx"), "CpuPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/games/$id/moves",
    validateSearch: (search: Search): { turn?: number; roll?: number } => ({
      turn: Number(search.turn) || undefined,
      roll: Number(search.roll) || undefined,
    }),
    component: lazyRouteComponent(() => import("./moves/MovesPage.tsx"), "MovesPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/daily",
    component: lazyRouteComponent(() => import("./daily/DailyPage.tsx"), "DailyPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/daily/$date",
    component: lazyRouteComponent(() => import("./daily/PastDayPage.tsx"), "PastDayPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/friends",
    component: lazyRouteComponent(() => import("./friends/FriendsPage.tsx"), "FriendsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/tables/new",
    // The router reads a name of digits as a number.
    validateSearch: (search: Search): { with?: string } => ({ with: search.with?.toString() }),
    component: lazyRouteComponent(() => import("./tables/NewTablePage.tsx"), "NewTablePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/tables/$id",
    component: lazyRouteComponent(() => import("./tables/TablePage.tsx"), "TablePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/join/$id/$code",
    component: lazyRouteComponent(() => import("./tables/JoinPage.tsx"), "JoinPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/pips",
    component: lazyRouteComponent(() => import("./pips/PipsPage.tsx"), "PipsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/players/$name",
    component: lazyRouteComponent(() => import("./profile/ProfilePage.tsx"), "ProfilePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/boards",
    validateSearch: (search: Search): Partial<BoardChoice> => ({
      kind: BOARD_KINDS.find((kind) => kind === search.kind),
      ...withVariant(search),
      period: PERIODS.find((period) => period === search.period),
      on: dayNamed(search.on),
    }),
    component: lazyRouteComponent(() => import("./boards/BoardsPage.tsx"), "BoardsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/how-to-play/{-$variant}",
    component: lazyRouteComponent(() => import("./how-to-play/HowToPlay.tsx"), "HowToPlay"),
  }),
  createRoute({
    getParentRoute,
    path: "/sign-up",
    validateSearch: withWayBack,
    component: lazyRouteComponent(() => import("./account/SignUp.tsx"), "SignUp"),
  }),
  createRoute({
    getParentRoute,
    path: "/sign-in",
    validateSearch: withWayBack,
    component: lazyRouteComponent(() => import("./account/SignIn.tsx"), "SignIn"),
  }),
  createRoute({
    getParentRoute,
    path: "/settings",
    component: lazyRouteComponent(() => import("./account/Settings.tsx"), "Settings"),
  }),
  createRoute({
    getParentRoute,
    path: "/ops",
    validateSearch: (search: Search): { view?: "days" | "actions"; on?: string; mode?: Mode } => ({
      view: (["days", "actions"] as const).find((view) => view === search.view),
      on: dayNamed(search.on),
      mode: MODES.find((mode) => mode === search.mode),
    }),
    component: lazyRouteComponent(() => import("./ops/OpsPage.tsx"), "OpsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/forgot-password",
    component: lazyRouteComponent(() => import("./account/ForgotPassword.tsx"), "ForgotPassword"),
  }),
  createRoute({
    getParentRoute,
    path: "/reset-password",
    component: lazyRouteComponent(() => import("./account/ResetPassword.tsx"), "ResetPassword"),
  }),
]);

export const router = createRouter({
  routeTree,
  defaultPreload: "intent",
  defaultErrorComponent: Crash,
  notFoundMode: "root",
  scrollRestoration: true,
});

declare module "@tanstack/react-router" {
  interface Register {
    router: typeof router;
  }
}
