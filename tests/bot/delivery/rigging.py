from contextlib import contextmanager


@contextmanager
def running(world):
    """Leaves the sending to the sender's own thread, so a test has to wait for what it expects."""
    world.clock.advance(60)  # the budgets are full
    with world.at_once(then_settle=False):
        world.app.sender.start()
        try:
            yield
        finally:
            world.telegram.recover()
            world.app.sender.stop()
            world.app.sender.drain()
