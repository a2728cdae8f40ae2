import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor

from rooms.live.relay import Relay


def test_an_outage_is_logged_once_however_many_tables_meet_it(settings, caplog):
    async def join_three():
        relay = Relay("here", on_news=None)
        loops = [asyncio.create_task(loop()) for loop in relay.loops()]
        await asyncio.gather(*map(relay.join, "abc"))
        for loop in loops:
            loop.cancel()
        return relay.is_up

    with socket.create_server(("127.0.0.1", 0)) as mute, ThreadPoolExecutor(1) as thread:
        settings.REDIS_URL = f"redis://127.0.0.1:{mute.getsockname()[1]}"
        layer = {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [settings.REDIS_URL]}}
        settings.CHANNEL_LAYERS = {"default": layer}
        assert not thread.submit(asyncio.run, join_three()).result()
    assert caplog.text.count("Redis is away") == 1
