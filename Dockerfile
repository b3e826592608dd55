FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN mkdir /package && npm pack --pack-destination /package
RUN npm install --prefix /app --omit=dev /package/dice-night-*.tgz

FROM node:24-slim
# A rootless Docker may pass every client on from loopback, where each would count as a proxy.
ENV NODE_ENV=production TRUST_PROXY=off DATA_DIR=/data PATH=/app/node_modules/.bin:$PATH
COPY --from=build /app /app
RUN mkdir /data && chown node:node /data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 2567
HEALTHCHECK --interval=5s --timeout=5s --start-period=15s CMD ["dice-night", "health"]
CMD ["dice-night"]
