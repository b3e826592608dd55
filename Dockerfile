FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN mkdir /package && npm pack --pack-destination /package
RUN npm install --prefix /app --omit=dev /package/dice-night-*.tgz

FROM node:24-slim
# A rootless Docker may pass every client on from loopback, where each would count as a proxy.
ENV NODE_ENV=production TRUST_PROXY=off DATA_DIR=/data
COPY --from=build /app /app
COPY deploy/image/ /usr/local/bin/
# Mount a disk here. Railway refuses an image that says so itself.
RUN mkdir /data && chown node:node /data && chmod 755 /usr/local/bin/dice-night /usr/local/bin/healthcheck
WORKDIR /data
EXPOSE 2567
HEALTHCHECK --interval=5s --timeout=5s --start-period=15s CMD ["healthcheck"]
CMD ["dice-night"]
