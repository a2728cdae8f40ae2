FROM python:3.12-slim AS build
RUN python -m venv /opt/spizzichino
COPY . /source
RUN /opt/spizzichino/bin/pip install --no-cache-dir /source

FROM python:3.12-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data spizzichino \
    && install --directory --owner spizzichino --mode 700 /data
COPY --from=build /opt/spizzichino /opt/spizzichino
ENV PATH=/opt/spizzichino/bin:$PATH SPIZZICHINO_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["spizzichino"]
CMD ["serve", "--host", "0.0.0.0"]
