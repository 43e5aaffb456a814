FROM python:3.14-slim

# More packages for the image, such as a warehouse's SQLAlchemy driver.
ARG EXTRA_PACKAGES=""

RUN --mount=target=/source \
    pip install --no-cache-dir --constraint /source/constraints.txt /source $EXTRA_PACKAGES
RUN useradd --uid 10001 riskqueue && install --directory --owner riskqueue /inbox

USER 10001
ENV HOME=/tmp RISKQUEUE_INBOX=/inbox
WORKDIR /tmp
CMD ["riskqueue", "worker"]
