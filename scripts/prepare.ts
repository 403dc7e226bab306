// npm runs `prepare` after installing in a checkout, and before packing for a tarball or a git install.
// Only a package needs the build.
const { npm_command: command, npm_config_local_prefix: project, npm_config_global: global } = process.env;
const isPackaging = command === "pack" || command === "publish" || global === "true" || project !== process.cwd();

await (isPackaging ? import("./build") : import("./generate"));

export {};
