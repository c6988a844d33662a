FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY cogs cogs
RUN pip wheel --no-cache-dir --constraint constraints.txt --wheel-dir /wheels .

FROM python:3.11-slim
RUN --mount=from=build,source=/wheels,target=/wheels \
    pip install --no-cache-dir --no-index --find-links /wheels lowball-bot
RUN useradd --system --uid 10001 --home-dir /data lowball \
    && install -d -o lowball /data /var/cache/lowball
USER 10001
# Compile the expert now. Numba reads only a cache that it could also write to.
ENV NUMBA_CACHE_DIR=/var/cache/lowball
RUN python -c "from bot.opponents.preload import prepare; prepare('expert')"
WORKDIR /data
# Empty settings count as unset, so XDG_DATA_HOME keeps the database on the volume even when
# --env-file passes a blank LOWBALL_DATABASE.
ENV LOWBALL_DATABASE=/data/lowball/lowball.db XDG_DATA_HOME=/data PYTHONUNBUFFERED=1
VOLUME /data
HEALTHCHECK --interval=30s --timeout=20s --start-period=2m CMD ["lowball", "health"]
ENTRYPOINT ["lowball"]
CMD ["run"]
