"""The baseline: a bot on FastAPI and python-telegram-bot that checks nothing and stores nothing."""

import os
import sys

import uvicorn
from fastapi import FastAPI, Request
from telegram import Bot, Update

bot = Bot(os.environ["AWAS_TELEGRAM_TOKEN"], f"{os.environ['AWAS_TELEGRAM_API_URL']}/bot")
app = FastAPI()


@app.get("/readyz")
async def ready():
    return {}


@app.post("/webhooks/telegram")
async def echo(request: Request):
    message = Update.de_json(await request.json(), bot).message
    await message.reply_text(message.text)


@app.post("/webhooks/ignore")
async def ignore(request: Request):
    Update.de_json(await request.json(), bot)


if __name__ == "__main__":
    uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[-1]), log_level="warning")
