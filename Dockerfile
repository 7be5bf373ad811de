FROM python:3.13-slim-trixie AS build
RUN python -m venv /opt/piepmatz
WORKDIR /source
# The libraries come first, so that their layer outlasts a change to the code.
COPY requirements/run.txt requirements/
RUN /opt/piepmatz/bin/pip install --no-cache-dir --require-hashes --no-deps -r requirements/run.txt
COPY . .
RUN /opt/piepmatz/bin/pip install --no-cache-dir --no-deps .

FROM python:3.13-slim-trixie
# The client is for `piepmatz backup` and `restore`, and has the version of docker-compose.yml's database.
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home piepmatz
COPY --from=build /opt/piepmatz /opt/piepmatz
ENV PATH=/opt/piepmatz/bin:$PATH
USER 10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["piepmatz"]
CMD ["serve", "--host", "0.0.0.0"]
