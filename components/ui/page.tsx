import type { ReactNode } from "react";

interface Titled {
  title: string;
  hint?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export const Page = ({ title, hint, actions, children }: Titled) => (
  <main className="mx-auto grid max-w-5xl grid-cols-1 gap-8 px-4 pt-8 pb-24 sm:px-6">
    <header className="flex flex-wrap items-start justify-between gap-3">
      <div>
        <h1 className="text-2xl leading-9 font-semibold">{title}</h1>
        {hint && <p className="mt-1 text-sm leading-6 text-muted">{hint}</p>}
      </div>
      {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
    </header>
    {children}
  </main>
);

export const Panel = ({ title, hint, actions, children }: Titled) => (
  <section aria-label={title} className="grid grid-cols-1 content-start gap-3">
    <div className="flex flex-wrap items-end justify-between gap-2">
      <div>
        <h2 className="font-semibold">{title}</h2>
        {hint && <p className="text-sm leading-6 text-muted">{hint}</p>}
      </div>
      {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
    </div>
    {children}
  </section>
);

/** A page outside any team: signing in, joining, an error. */
export const Doorway = ({ title, hint, children }: Omit<Titled, "actions">) => (
  <main className="mx-auto grid max-w-sm gap-6 px-4 pt-[12vh] pb-16">
    <div className="size-10 bg-[url(/icon.svg)] bg-cover" />
    <header>
      <h1 className="text-2xl leading-9 font-semibold">{title}</h1>
      {hint && <p className="mt-2 text-sm leading-6 text-muted">{hint}</p>}
    </header>
    {children}
  </main>
);
