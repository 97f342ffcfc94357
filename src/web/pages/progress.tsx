import type { ActorRefFrom } from "xstate";
import type { Plot, ProgressCard } from "../../app/pages/progress.js";
import { progressPage } from "../../app/pages/progress.js";
import type { progressMachine } from "../../machines/learn/progress.js";
import { PageFrame } from "../parts/frame.js";
import { Emblem, Figures, Sections } from "./entries.js";

/** In pixels from the top of a plot. Across, it is in percent, so that it takes any width and its text keeps its size. */
const [TOP, FOOT] = [18, 60];

function PlotView({ plot: { title, heights, isCount, latest, least, most, description } }: { plot: Plot }) {
  const points = heights.flatMap((height, index) =>
    height === null ? [] : { x: `${3 + (94 * index) / (heights.length - 1)}%`, y: FOOT - (FOOT - TOP) * height },
  );
  return (
    <figure>
      <figcaption>
        <span class="quiet">{title}</span>
        <b>{latest}</b>
      </figcaption>
      <svg role="img" aria-label={description}>
        {[TOP, FOOT].map((y) => (
          <line key={y} class="rule" x2="100%" y1={y} y2={y} />
        ))}
        <text y={TOP - 5}>{most !== least && most}</text>
        <text y={FOOT + 14}>{least}</text>
        {points.map(({ x, y }, index) => {
          const from = isCount ? { x, y: FOOT + 1 } : points[Math.max(index - 1, 0)];
          return (
            <line
              key={x}
              x1={from.x}
              y1={from.y}
              x2={x}
              y2={y}
              stroke-width={isCount ? 7 : 2}
              stroke-linecap={isCount ? "butt" : "round"}
            />
          );
        })}
        {!isCount && <circle cx={points.at(-1)?.x} cy={points.at(-1)?.y} r={2} stroke-width={4} />}
      </svg>
    </figure>
  );
}

const Card = ({ card: { game, title, subtitle, figures, plots } }: { card: ProgressCard }) => (
  <div class="card record">
    <h3>
      <Emblem game={game} />
      <span>
        {title} <small>{subtitle}</small>
      </span>
    </h3>
    <Figures figures={figures} />
    {plots.length > 0 && (
      <div class="plots">
        {plots.map((plot) => (
          <PlotView key={plot.title} plot={plot} />
        ))}
      </div>
    )}
  </div>
);

export function ProgressPage({ actor }: { actor: ActorRefFrom<typeof progressMachine> }) {
  const { title, notes, sections, techniques } = progressPage(actor.getSnapshot().context.report);
  return (
    <PageFrame kind="text" title={title}>
      {sections.map(({ title, cards }) => (
        <section key={title}>
          <h2>{title}</h2>
          <div class="entries">
            {cards.map((card) => (
              <Card key={card.game + card.subtitle} card={card} />
            ))}
          </div>
        </section>
      ))}
      <Sections entries={techniques} headingOf={() => "Techniques"} />
      {notes.map((note) => (
        <p key={note} class="quiet">
          {note}
        </p>
      ))}
    </PageFrame>
  );
}
