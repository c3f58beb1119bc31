FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1

# For names in Arabic, Hebrew and the scripts of South Asia, in pictures.
RUN apt-get update && apt-get install -y --no-install-recommends libfribidi0 && rm -rf /var/lib/apt/lists/*

WORKDIR /src
COPY requirements.txt ./
RUN pip install -r requirements.txt
COPY . ./
RUN pip install --no-deps .

# Without DATABASE_URL, the SQLite file is made here, in a volume that outlasts the container.
RUN useradd --uid 10001 streetjack && install -d -o streetjack /data
USER 10001
WORKDIR /data
VOLUME /data

# Only a port that is published can be reached from outside.
ENV LISTEN_ADDRESS=0.0.0.0
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import http.client as h, sys; from bot.settings import load; s = load(); c = h.HTTPConnection(s.listen_address or '127.0.0.1', s.port); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
CMD ["streetjack", "serve"]
