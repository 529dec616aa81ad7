import type { Diagnosis } from "engine";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useReply } from "../engine/useReply";
import { useTask } from "../engine/useTask";
import { useStore } from "../state/useStore";
import { useStateFor } from "../state/useStateFor";
import { Button } from "../ui/Button";
import { Tab, type TabProps } from "../ui/Tab";
import { TaskStatus } from "../ui/TaskStatus";
import { VerdictTitle } from "../ui/VerdictTitle";
import { DiagnosisCard } from "./DiagnosisCard";
import { LogicNew, LogicPrint, USUAL_RECIPE } from "./dialogs";
import { Play } from "./Play";
import { LOGIC, stateOf } from "./state";
import { Writing } from "./Writing";

export function LogicTab({ isOpen, shared }: TabProps): VNode {
  const store = useStore(LOGIC, shared);
  const { text } = store.state;
  const read = useReply("readLogic", [text]);
  const verdict = useReply("gradeLogic", [text]).value;
  const [isWriting, setWriting] = useState(false);
  const [dialog, setDialog] = useState<"new" | "print">();
  const [recipe, setRecipe] = useState(USUAL_RECIPE);

  const examining = useTask([text]);
  const [diagnosis, setDiagnosis] = useStateFor<Diagnosis>([text]);
  const diagnose = useRef(() => {});
  diagnose.current = () =>
    examining.start("Looking for the clues at fault", async (engine) =>
      setDiagnosis(await engine.diagnoseLogic(text)),
    );
  useEffect(() => {
    if (verdict?.solutions === "none" || verdict?.solutions === "multiple") diagnose.current();
  }, [verdict]);

  const start = (text: string, notice: string): void => {
    store.replace(stateOf(text), notice);
    setWriting(false);
    setDialog(undefined);
  };
  const startBlank = (): void => {
    if (text !== "") store.begin(stateOf(""));
    setWriting(true);
  };

  const tools = (
    <>
      <Button look="quiet" icon="new" onClick={() => setDialog("new")}>
        New
      </Button>
      <Button look="quiet" icon="paste" onClick={startBlank}>
        Paste
      </Button>
      <Button look="quiet" icon="pencil" onClick={() => setWriting(true)}>
        Edit
      </Button>
    </>
  );
  const faults = (
    <>
      <TaskStatus task={examining} />
      {diagnosis && <DiagnosisCard diagnosis={diagnosis} />}
    </>
  );
  const dialogProps = { recipe, onChange: setRecipe, onClose: () => setDialog(undefined) };
  return (
    <Tab
      store={store}
      isOpen={isOpen}
      title={<VerdictTitle name="Logic grid" verdict={verdict} />}
      tools={tools}
      onText={start}
      onPrint={() => setDialog("print")}
    >
      {isWriting || read.failure ? (
        <Writing
          store={store}
          read={read}
          isAskedFor={isWriting}
          onEdit={() => setWriting(true)}
          onDone={() => setWriting(false)}
        >
          {faults}
        </Writing>
      ) : (
        read.value && (
          <Play
            store={store}
            puzzle={read.value}
            isOpen={isOpen}
            isUnique={verdict?.solutions === "unique"}
            diagnosis={diagnosis}
          >
            {faults}
          </Play>
        )
      )}
      {dialog === "new" && (
        <LogicNew {...dialogProps} onMade={(made) => start(made, "Here is a new puzzle.")} />
      )}
      {dialog === "print" && <LogicPrint {...dialogProps} text={text} />}
    </Tab>
  );
}
