FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && rm -r /src \
    && useradd --uid 10001 --create-home tinstar \
    && install -d -o tinstar -g tinstar -m 700 /data

USER 10001
WORKDIR /data
ENV TINSTAR_DATABASE=/data/tinstar.sqlite3 PYTHONUNBUFFERED=1
VOLUME /data

HEALTHCHECK --interval=1m --timeout=20s --start-period=1m CMD ["tinstar", "health"]

# In this form Tinstar is process 1, and gets the SIGTERM itself.
ENTRYPOINT ["tinstar"]
CMD ["run"]
