import type { ActorState, Moment } from "../../app/inspector/moment.js";
import { actorIn } from "./words.js";

interface Props {
  readonly moment?: Moment;
  readonly before?: Moment;
  /** The machine whose whole context is listed. */
  readonly shown?: string;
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

export function ContextPane({ moment, before, shown }: Props) {
  const actors = moment?.actors ?? [];
  const changes = actors.flatMap((actor) => changesOf(actor, before && actorIn(before, actor.id)));
  const fields = [...fieldsOf(actors.find(({ name }) => name === shown))];
  return (
    <section id="context">
      <h2>
        Context <small>without what is secret</small>
      </h2>
      <div class="scrolls">
        <ul id="changes">
          {changes.map(({ path, was, is }) => (
            <li key={path}>
              {path} {was && <del title={was}>{was}</del>} → <ins>{is ?? "nothing"}</ins>
            </li>
          ))}
        </ul>
        {before && changes.length === 0 && <p class="empty">Nothing that is shown here changed.</p>}
        {fields.length > 0 && <h3>{shown}</h3>}
        <ul>
          {fields.map(([path, value]) => (
            <li key={path}>
              <span>{path}</span> {value}
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
