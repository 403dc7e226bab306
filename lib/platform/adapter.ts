import { PrismaPg } from "@prisma/adapter-pg";

type Connection = Awaited<ReturnType<Awaited<ReturnType<PrismaPg["connect"]>>["startTransaction"]>>;

function takingTurns(connection: Connection): Connection {
  let last: Promise<unknown> = Promise.resolve();
  const inTurn =
    <Q, R>(send: (query: Q) => Promise<R>) =>
    (query: Q) => {
      const answer = last.then(() => send(query));
      last = answer.catch(() => {});
      return answer;
    };
  return Object.assign(connection, {
    queryRaw: inTurn(connection.queryRaw.bind(connection)),
    executeRaw: inTurn(connection.executeRaw.bind(connection)),
  });
}

/** Prisma asks for all of a query's relations at once, but a transaction is one connection, which takes one at a time. */
export class OrderlyAdapter extends PrismaPg {
  override async connect() {
    const adapter = await super.connect();
    const start = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (level) => takingTurns(await start(level));
    return adapter;
  }
}
