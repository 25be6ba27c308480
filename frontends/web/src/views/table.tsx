import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Answer, Board, Preview, Said, Table } from "../protocol";
import { useSession } from "../session";
import { BoardView, shapeOf } from "./board";
import { Buttons, classes, ControlView, Icon } from "./controls";
import { Sheet } from "./dialogs";
import { Notes } from "./notes";
import { usePreviewing } from "./previewing";

function Header({ table, isSaved }: { table: Table; isSaved: boolean }) {
  const [showsMenu, setShowsMenu] = useState(false);
  return (
    <header>
      <a class="round" href="#/" aria-label="Home">
        <Icon name="home" />
      </a>
      <div>
        <h1 tabIndex={-1}>{table.title}</h1>
        {table.saves && (
          <small class={classes({ danger: !isSaved })}>{isSaved ? "Saved in this browser" : "Not saved"}</small>
        )}
        {table.progress && <progress aria-label="Lessons done" value={table.progress[0]} max={table.progress[1]} />}
      </div>
      {table.corner && <ControlView control={table.corner} />}
      <button class="round" aria-label="Menu" aria-haspopup="dialog" onClick={() => setShowsMenu(true)}>
        <Icon name="menu" />
      </button>
      {showsMenu && (
        <Sheet title="Menu" onClose={() => setShowsMenu(false)}>
          {!table.fields && <Notes table={table} />}
          <div class="menu" data-closes>
            <Buttons controls={table.menu} />
            <button class="button">Close</button>
          </div>
        </Sheet>
      )}
    </header>
  );
}

/** On an upright board, left and right become up and down. The style sheet shows one word or the other. */
function Answers({
  answers,
  board,
  onPreview,
}: {
  answers: Answer[];
  board: Board;
  onPreview: (preview?: Preview) => void;
}) {
  const session = useSession();
  const previewing = usePreviewing(onPreview);
  return (
    <div class="buttons answers">
      {answers.map((answer, index) => {
        const goesDown = (answer.toward === "right") !== board.clockwise;
        const upright = answer.end ? (goesDown ? "Bottom end" : "Top end") : goesDown ? "Down" : "Up";
        return (
          <button
            class={classes({
              button: true,
              primary: true,
              leftward: answer.toward === "left",
              upward: answer.toward && !goesDown,
            })}
            {...previewing(answer.preview, () => session.act({ action: "answer", value: index }))}
          >
            {answer.toward && <Icon name={answer.end ? "end" : "arrow"} />}
            <span>
              <span class={classes({ "when-wide": answer.toward })}>{answer.label}</span>
              {answer.toward && <span class="when-tall">{upright}</span>}
              {answer.detail && <small>{answer.detail}</small>}
            </span>
          </button>
        );
      })}
    </div>
  );
}

function Ending({ ending }: { ending: NonNullable<Table["ending"]> }) {
  const [heading, ...rounds] = ending.rounds;
  return (
    <div class={classes({ ending: true, cheers: ending.cheers })}>
      <h2>{ending.title}</h2>
      {ending.lines.map((line) => (
        <p>{line}</p>
      ))}
      {rounds.length > 0 && (
        <table>
          <tr>{heading?.map((cell) => (cell ? <th>{cell}</th> : <td />))}</tr>
          {rounds.map((round) => (
            <tr>
              {round.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </table>
      )}
    </div>
  );
}

/** An ending and a question wait until the move before them has been seen. */
export function TableView({ table, isSaved }: { table: Table; isSaved: boolean }) {
  const session = useSession();
  const root = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<Preview>();
  const beat = session.playback.beat.value;
  const question = beat ? undefined : table.question;
  const ending = beat ? undefined : table.ending;
  const offered = [...table.board.hollows, ...(question?.answers ?? [])].map((each) => each.preview);
  const preview =
    pointed && !beat ? offered.find((each) => JSON.stringify(each) === JSON.stringify(pointed)) : undefined;
  const lines: Said[] = question ? [{ text: question.text, tone: "act" }] : table.lines.filter((line) => line.text);

  // The keyboard goes to a question, and is never left on a button that has gone.
  useLayoutEffect(() => {
    if (document.activeElement === document.body || question) {
      const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
      (find(".panel .primary") ?? find('.board [tabindex="0"]'))?.focus({ preventScroll: true });
    }
  }, [question?.text, Boolean(beat), table.buttons.map((button) => button.label).join()]);

  const press = (index: number) => {
    if (beat) session.playback.skip();
    else session.act({ action: "press", value: index });
  };
  return (
    <div
      ref={root}
      class={classes({ table: true, study: table.fields, "has-notes": table.saves, "has-boat": table.board.boat })}
      style={shapeOf(table.board)}
    >
      <Header table={table} isSaved={isSaved} />
      <div class="cloth">
        <BoardView
          board={table.board}
          beat={beat}
          preview={preview}
          isSecret={table.secret}
          onPreview={setPointed}
          onPress={press}
        />
        <p class="unseen">The position. {table.board.text}</p>
      </div>
      <div class="panel">
        <div class={classes({ lines: true, covered: preview && !question })} role="status" aria-atomic="false">
          {ending ? (
            <Ending ending={ending} />
          ) : (
            lines.map((line) => (
              <p key={line.text} class={line.tone}>
                {line.text}
              </p>
            ))
          )}
        </div>
        <p class="foretold guide" aria-live="polite">
          {!question && preview?.text}
        </p>
        {question ? (
          <Answers answers={question.answers} board={table.board} onPreview={setPointed} />
        ) : (
          <Buttons controls={beat && (table.ending ?? table.question) ? [] : table.buttons} />
        )}
      </div>
      {table.saves && <Notes table={table} />}
    </div>
  );
}
