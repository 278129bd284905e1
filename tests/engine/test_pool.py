import threading
import time
from concurrent.futures import wait

from engine.search.pool import CURRENT_WANT, Pool, Urgency, Want


def test_a_waiting_person_comes_first_and_unwanted_work_is_dropped():
    pool, gate, order = Pool(1, "test"), threading.Event(), []
    wants = {
        "background": Want(Urgency.BACKGROUND),
        "ahead": Want(Urgency.AHEAD),
        "lapsed": Want(until=time.monotonic() - 1),
        "hurried": Want(Urgency.BACKGROUND),
        "waiting": Want(),
    }
    pool.submit(gate.wait)
    jobs = [pool.submit(lambda name=name: order.append(name), want) for name, want in wants.items()]
    wants["hurried"].urgency = Urgency.WAITING
    gate.set()
    wait(jobs)
    assert order == ["hurried", "waiting", "ahead", "background"]


def test_a_thread_is_kept_free_and_the_parts_of_a_job_share_its_want():
    pool, other, gate = Pool(2, "test", kept_free=1), Pool(1, "parts"), threading.Event()
    ahead = [pool.submit(gate.wait, Want(Urgency.AHEAD)) for _ in range(2)]
    want = Want()
    assert pool.submit(lambda: other.submit(CURRENT_WANT.get).result(), want).result(30) is want
    assert not ahead[1].running()
    gate.set()
    assert ahead[1].result(30)


def test_a_later_part_of_older_work_does_not_go_to_the_back():
    pool, gate, order = Pool(1, "test"), threading.Event(), []
    pool.submit(gate.wait, Want(since=0))
    jobs = [pool.submit(lambda n=n: order.append(n), Want(since=n)) for n in (2, 1)]
    gate.set()
    wait(jobs)
    assert order == [1, 2]
