# Any Debian image with Node, npm and a user named node will do.
ARG BASE=node:24-bookworm-slim

FROM ${BASE} AS build
# For the SQLite driver, where it has no ready-made binary.
RUN apt-get update && apt-get install -y --no-install-recommends g++ make python3
WORKDIR /build
COPY .npmrc package.json package-lock.json ./
COPY tools/package.json tools/
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund && npm rebuild sqlite3
COPY . .
# Packing builds the bot, and picks the files that it needs to run.
RUN tar -xzf "$(npm pack --silent)" \
  && npm prune --omit=dev --ignore-scripts --no-audit --no-fund \
  && find node_modules/sqlite3/build ! -type d ! -path '*/build/Release/node_sqlite3.node' -delete \
  && mv node_modules package/
# Messages say `npx tallgrass`. Given a bin in package.json, npx would try to install it, which only root could.
RUN cd package && npm pkg delete bin && ln -s ../../dist/src/cli/main.js node_modules/.bin/tallgrass

FROM ${BASE}
COPY --from=build /build/package /app
WORKDIR /app
# Mount a volume on /app/storage. There is no VOLUME line, since Railway refuses a file that has one.
RUN install -d -o node -g node -m 700 storage && ln -s /app/dist/src/cli/main.js /usr/local/bin/tallgrass
USER node
ENV NODE_ENV=production PORT=8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "http.get(`http://127.0.0.1:${process.env.PORT}/healthz`, (r) => process.exit(r.statusCode === 200 ? 0 : 1))"]
CMD ["tallgrass", "start"]
