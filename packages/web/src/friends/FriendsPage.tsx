import spread from "../design/spread.module.css";
import { Page } from "../shell/Page.tsx";
import { MyTables, PastTables } from "../tables/MyTables.tsx";
import { OneDevice } from "../tables/OneDevice.tsx";
import { MyFriends } from "./MyFriends.tsx";
import { WithAccount } from "./WithAccount.tsx";

export function FriendsPage() {
  return (
    <WithAccount>
      <Page title="Friends" lead="Two to four of you, live or over days." width="wide">
        <div className={spread.spread}>
          <MyTables />
          <MyFriends />
          <div className={spread.stack}>
            <PastTables />
            <OneDevice />
          </div>
        </div>
      </Page>
    </WithAccount>
  );
}
