FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN mkdir /package && npm pack --pack-destination /package
RUN npm install --prefix /app --omit=dev /package/dice-night-*.tgz

FROM node:24-slim
ENV NODE_ENV=production DATA_DIR=/data PATH=/app/node_modules/.bin:$PATH
COPY --from=build /app /app
RUN mkdir /data && chown node:node /data
USER node
WORKDIR /data
EXPOSE 2567
HEALTHCHECK --interval=5s --timeout=5s --start-period=15s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:2567/healthz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
CMD ["dice-night"]
