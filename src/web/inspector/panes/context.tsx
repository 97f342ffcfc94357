import { type ActorState, actorIn, type Moment } from "../../../app/inspector/moment.js";
import { breakable, Pane, scrolling } from "./pane.js";

interface Props {
  readonly moment?: Moment;
  readonly before?: Moment;
  /** The actor whose whole context is listed. */
  readonly actor?: ActorState;
}

function pathsIn(value: unknown, path: string[] = []): [string, string][] {
  if (typeof value === "object" && value !== null && !Array.isArray(value))
    return Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key]));
  const isFraction = typeof value === "number" && !Number.isInteger(value);
  return [[path.join("."), JSON.stringify(isFraction ? Number(value.toFixed(2)) : value)]];
}

const fieldsOf = (actor: ActorState | undefined) => new Map(pathsIn(actor?.machine?.context ?? {}));

/** An actor that has just started has changed nothing. */
function changesOf(actor: ActorState, earlier: ActorState | undefined) {
  const [was, is] = [fieldsOf(earlier ?? actor), fieldsOf(actor)];
  return [...new Set([...is.keys(), ...was.keys()])]
    .filter((path) => was.get(path) !== is.get(path))
    .map((path) => ({ path: `${actor.name}.${path}`, was: was.get(path), is: is.get(path) }));
}

export function ContextPane({ moment, before, actor }: Props) {
  const changes = moment?.actors.flatMap((each) => changesOf(each, before && actorIn(before, each.id))) ?? [];
  const withheld = actor?.machine?.withheld ?? [];
  return (
    <Pane name="Context" note="without what is secret">
      <div {...scrolling("Context")}>
        {changes.map(({ path, was, is }) => (
          <p key={path} class="change">
            {breakable(path)} <span class="quiet">{was}</span> → <span class="new">{is ?? "nothing"}</span>
          </p>
        ))}
        <h3>{actor?.name ?? "No machine"}</h3>
        {[...fieldsOf(actor)].map(([path, value]) => (
          <p key={path}>
            <span class="quiet">{breakable(path)}</span> {value}
          </p>
        ))}
        {withheld.length > 0 && <p class="quiet">Not shown: {withheld.join(", ")}</p>}
      </div>
    </Pane>
  );
}
