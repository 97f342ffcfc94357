import { ICONS } from "../../parts/icons.js";

const SLIDERS = "M4 8h9M17 8h3M4 16h3M11 16h9M15 6v4M9 14v4";

/** The icons that only the editor has come with it, and so cost the first page nothing. */
export function addIcons(settings: readonly string[]): void {
  Object.assign(ICONS, Object.fromEntries(settings.map((name) => [name, SLIDERS])), {
    save: "M12 4v11M7 11l5 5 5-5M5 20h14",
    open: "M3 6h6l2 2h10v11H3z",
    backspace: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
    give: "M5 5h14v14H5zM9 12h6M12 9v6",
    size: "M14 4h6v6M10 20H4v-6M20 4L4 20",
    name: "M4 20l1-5L16 4l4 4L9 19z",
    clear: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
    quit: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  });
}
