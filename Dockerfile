# The backend. See docs/hosting-the-backend.md.

FROM python:3.14-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/funfair
RUN /opt/funfair/bin/pip install --no-cache-dir --constraint constraints.txt ".[backend]"

FROM python:3.14-slim
COPY --from=build /opt/funfair /opt/funfair
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /var/lib/funfair funfair
RUN install -d -o 10001 -g 10001 -m 700 /var/lib/funfair
ENV PATH=/opt/funfair/bin:$PATH PYTHONUNBUFFERED=1
# A number, so that Kubernetes can tell that it is not root.
USER 10001
# An SQLite database is made here.
WORKDIR /var/lib/funfair
VOLUME /var/lib/funfair
EXPOSE 8100
# The first start with a long list of codes takes a while.
HEALTHCHECK --interval=10s --timeout=5s --start-period=120s CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8100); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["funfair"]
CMD ["backend", "run", "/campaign", "--host", "0.0.0.0"]
