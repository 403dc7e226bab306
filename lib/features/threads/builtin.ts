/** Kept from Next's bundler, which would ship a thread's source as an asset. A thread's paths start from dist/app. */
export const threads = process.getBuiltinModule("node:worker_threads");
