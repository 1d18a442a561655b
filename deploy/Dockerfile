# From the repository's root: docker build -f deploy/Dockerfile -t awas .
FROM python:3.11-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
COPY requirements.txt .
RUN python -m venv /opt/awas && /opt/awas/bin/pip install -r requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY awas_core awas_core
COPY bot bot
COPY rules rules
COPY locales locales
RUN /opt/awas/bin/pip install --no-deps .

FROM python:3.11-slim
RUN useradd --system --uid 10001 awas && install -d -o awas -m 700 /data
COPY --from=build /opt/awas /opt/awas
ENV PATH=/opt/awas/bin:$PATH AWAS_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["awas"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
