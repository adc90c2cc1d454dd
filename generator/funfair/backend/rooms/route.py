"""The WebSocket of a table page: who is let in, and what they may ask."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from fastapi import APIRouter
from starlette.websockets import WebSocket, WebSocketDisconnect

from funfair.backend import limits
from funfair.backend.players import read_token
from funfair.backend.rooms import bounds, chat, guests, messages, playing, seating
from funfair.backend.rooms.client import CLOSE_WITHIN, Client
from funfair.backend.rooms.guests import GuestRequest
from funfair.backend.rooms.hub import Hub, hub_of
from funfair.rules.turns import Refusal

T = TypeVar("T")

router = APIRouter()

# One that gives True has changed nothing, so no notice will answer it.
REQUESTS: dict[str, Callable[[GuestRequest, dict[str, Any]], bool | None]] = {
    "name": guests.rename,
    "create": seating.create,
    "join": seating.join,
    "watch": seating.watch,
    "leave": seating.leave,
    "start": seating.start,
    "resume": seating.resume,
    "move": playing.move,
    "say": chat.say,
}


@router.websocket("/v1/{campaign}/tables/{page}")
async def table(socket: WebSocket, campaign: str, page: str) -> None:
    hub, client = hub_of(socket.app), Client(socket, campaign, page)
    address = limits.network(limits.address.get())
    await socket.accept()
    hub.addresses[address] += 1
    writing, talking = hub.spawn(client.write()), hub.spawn(_talk(hub, client, address))
    try:
        await client.ended.wait()
        hub.dismiss(client)
        await asyncio.wait([writing], timeout=CLOSE_WITHIN)
    finally:
        writing.cancel()
        talking.cancel()
        hub.dismiss(client)
        hub.addresses[address] -= 1
        if not hub.addresses[address]:
            del hub.addresses[address]
    if client.player:
        await hub.mark_away(client)


async def _talk(hub: Hub, client: Client, address: str) -> None:
    try:
        if (
            hub.addresses[address] > bounds.SOCKETS_AN_ADDRESS
            or hub.addresses.total() > bounds.SOCKETS_A_WORKER
        ):
            raise Refusal("busy")
        async with asyncio.timeout(bounds.HELLO_WITHIN):
            hello = messages.parse(await client.read())
        await _greet(hub, client, hello)
        while not client.ended.is_set():
            await _answer(hub, client)
    except Refusal as refusal:
        client.refuse(refusal)
    except (WebSocketDisconnect, TimeoutError):
        pass
    finally:
        client.end()


async def _greet(hub: Hub, client: Client, hello: dict[str, Any]) -> None:
    token = hello.get("token")
    if hello["type"] != "hello" or not isinstance(token, str) or not token.isascii():
        raise Refusal("unauthorized")
    if hello.get("version") != messages.VERSION:
        raise Refusal("stale")
    client.token = read_token(hub.service, client.campaign, f"Bearer {token}")
    client.chat = await _carry_out(hub, client, lambda request: guests.arrive(request, client.id))
    if not client.ended.is_set():
        hub.admit(client)


async def _answer(hub: Hub, client: Client) -> None:
    kind = None
    try:
        message = messages.parse(await client.read())
        if message["type"] == "ping":
            client.send(messages.frame("pong"))
            return
        if message["type"] not in REQUESTS:
            raise Refusal("bad_request")
        kind = message["type"]
        if await _carry_out(hub, client, lambda request: REQUESTS[message["type"]](request, message)):
            hub.tell_again(client, "player" if kind == "name" else "table")
    except Refusal as refusal:
        if refusal.reason in ("unauthorized", "removed"):
            raise
        client.send(messages.refused(refusal, kind))
        if refusal.reason == "out_of_step":
            hub.tell_again(client, "table")


async def _carry_out(hub: Hub, client: Client, act: Callable[[GuestRequest], T]) -> T:
    try:
        return await hub.run(
            lambda each: act(guests.open_request(hub.service, each, client.token, client.page))
        )
    except Refusal:
        raise
    except Exception as error:
        raise hub.report(error) from None
