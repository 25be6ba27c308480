import { useEffect } from "preact/hooks";
import { useSession } from "../session";
import { Dialogs } from "./dialogs";
import { ListView } from "./list";
import { SeedShapes } from "./seeds";
import { TableView } from "./table";

const storageFaults = {
  full: "This browser's storage is full, so your game is not being saved.",
  denied: "This browser does not let the page save, so your game will be gone when you close it.",
};

export function App() {
  const session = useSession();
  const reply = session.reply.value;
  useEffect(() => {
    document.documentElement.dataset.theme = reply?.preferences.theme;
    document.title = reply?.route ? `${reply.screen.title} · Mancala` : "Mancala";
  });
  useEffect(() => {
    scrollTo(0, 0);
    document.querySelector("h1")?.focus({ preventScroll: true });
  }, [reply?.route]);
  useEffect(() => {
    if (reply?.unsaved) {
      const advice = "You can play on, and download a backup under Options.";
      session.notices.value = [...session.notices.value, `${storageFaults[reply.unsaved]} ${advice}`];
    }
  }, [reply?.unsaved]);
  if (!reply) return null;

  const { screen, route } = reply;
  return (
    <main>
      <SeedShapes />
      {screen.kind === "list" ? (
        <ListView key={route} list={screen} />
      ) : (
        <TableView key={route} table={screen} isSaved={!reply.unsaved} />
      )}
      <div class="notices" role="alert">
        {session.notices.value.length > 0 && (
          <div>
            {session.notices.value.map((notice) => (
              <p>{notice}</p>
            ))}
            <button onClick={() => (session.notices.value = [])}>OK</button>
          </div>
        )}
      </div>
      <Dialogs />
    </main>
  );
}
