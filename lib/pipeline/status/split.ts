import { type Claim, claimsIn } from "./claims";
import { type Collected, type Input, inOrder, type TrackedTask } from "./input";

/** One task, with all that the period holds about it, oldest first. */
export interface Unit {
  task: TrackedTask;
  inputs: Input[];
  /** The latest claim, unless the ledger has spoken since or a person has settled it. */
  claim?: Claim;
}

const isOvertaken = ({ input }: Claim, { events }: TrackedTask): boolean =>
  events.some(
    ({ day, at, change, review }) =>
      (change.state || review) && (day > input.day || (day === input.day && at.getTime() >= input.at)),
  );

function isAbout(input: Input, { id, events }: TrackedTask): boolean {
  if (input.kind === "update") return input.taskId === id;
  return (
    input.kind === "meeting" && events.some(({ cause, documentId }) => cause === "meeting" && documentId === input.id)
  );
}

/** Stage 2. Claims are matched against all tasks first, so that a narrowed report takes no other task's words. */
export function split({ tasks, inputs, settled, only }: Collected): Unit[] {
  const ordered = inputs.toSorted(inOrder);
  const claims = ordered.flatMap((input) => claimsIn(input, tasks));
  const rank = ({ priority, due, id }: TrackedTask) => `${priority ?? "P9"} ${due ?? "9"} ${id}`;
  return tasks
    .filter(({ id }) => !only || only.includes(id))
    .sort((a, b) => rank(a).localeCompare(rank(b)))
    .map((task) => {
      const own = claims.filter(({ taskId }) => taskId === task.id);
      return {
        task,
        inputs: ordered.filter((input) => isAbout(input, task) || own.some((claim) => claim.input === input)),
        claim: own.findLast((claim) => !settled.includes(claim.key) && !isOvertaken(claim, task)),
      };
    });
}
