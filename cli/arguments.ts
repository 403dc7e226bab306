import { WrongUsage } from "./words";

/** The one argument of a command, called `name` in the usage. */
export function onlyArgument(positionals: string[], name: string): string {
  const [first, ...others] = positionals;
  if (first && others.length === 0) return first;
  throw new WrongUsage(`这个命令需要且只需要一个 ${name}。`, `This command takes exactly one ${name}.`);
}
