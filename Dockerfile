FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /built

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends tesseract-ocr tesseract-ocr-deu tesseract-ocr-fra \
    tesseract-ocr-por tesseract-ocr-spa tesseract-ocr-ita tesseract-ocr-nld && rm -rf /var/lib/apt/lists/*
RUN useradd --system --uid 10001 --create-home --home-dir /data despacho && chmod 700 /data
COPY --from=build /built/bin/despacho /usr/local/bin/
USER 10001
# The listeners are not on loopback, so DESPACHO_ENV has to be given.
ENV DESPACHO_DATA_DIR=/data DESPACHO_HTTP=0.0.0.0:8025 DESPACHO_SMTP=0.0.0.0:2525
VOLUME /data
EXPOSE 8025 2525
ENTRYPOINT ["despacho"]
CMD ["serve"]
