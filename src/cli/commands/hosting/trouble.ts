import { causeOf, isSystemError } from "../../errors.js";

export type Tell = (text: string) => void;

export function once(tell: Tell): Tell {
  const told = new Set<string>();
  return (text) => {
    if (!told.has(text)) tell(text);
    told.add(text);
  };
}

/** Gives a way to write a log in `folder` that a failing disk never stops. The first failure is told as `loss`. */
export function forgiving(loss: string, folder: string, tell: Tell): (write: () => void) => void {
  let hasTold = false;
  return (write) => {
    try {
      write();
    } catch (error) {
      if (!isSystemError(error)) throw error;
      if (!hasTold) tell(`${loss}: ${error.path ?? folder}: ${causeOf(error)}.`);
      hasTold = true;
    }
  };
}
