# Untried: written on a machine with no Docker engine. Build from the repository's root.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
RUN --mount=from=build,source=/tmp,target=/package \
    npm install --global /package/jiyao-*.tgz && npm cache clean --force && install -d -o node /data
USER node
ENV JIYAO_HOST=0.0.0.0 JIYAO_DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/health').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["jiyao", "serve"]
