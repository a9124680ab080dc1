"""The training loop. Each of two processes takes its own batches, and they share their gradients at every step.

Matrices this small divide badly between threads, above all on a busy machine.
"""

import multiprocessing
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

import torch

from router.intent.tokens import Tokeniser
from training.batches import Batches
from training.losses import Lesson
from training.network import Networks
from training.packing import GeneralVectors

WORKERS = 2
ENCODER_RATE = 3e-4
NEW_RATE = 1.4e-3
WARM_UP = 0.05
REPORT_EVERY = 50
PATIENCE = 900
"""Seconds that a worker waits for the other, which may have died."""


def low_precision() -> torch.autocast:
    """Twice as fast where the processor has bfloat16, and far slower where it hasn't."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


class Trainer:
    def __init__(self, networks: Networks, tokenise: Tokeniser, general: GeneralVectors, steps: int) -> None:
        self._networks, self._tokenise, self._general, self._steps = networks, tokenise, general, steps
        named = {name: one for name, one in networks.named_parameters() if one.requires_grad}
        self._learning = list(named.values())
        rates = {"tuned": ENCODER_RATE, "learnt": NEW_RATE / 3, "labels": 4 * NEW_RATE, "": NEW_RATE}
        groups = defaultdict(list)
        for name, one in named.items():
            groups[next(rate for part, rate in rates.items() if part in name)].append(one)
        self._optimiser = torch.optim.AdamW(
            [{"params": some, "lr": rate} for rate, some in groups.items()],
            betas=(0.9, 0.98),
            weight_decay=0.02,
            fused=True,
        )
        self._schedule = torch.optim.lr_scheduler.LambdaLR(
            self._optimiser, lambda step: min((step + 1) / (WARM_UP * steps), 1, 1.4 * (1 - step / steps))
        )
        self._state: dict[str, Any] = {"weights": networks, "optimiser": self._optimiser, "schedule": self._schedule}
        self._gradients = torch.zeros(WORKERS, sum(one.numel() for one in self._learning)).share_memory_()
        self._processes = multiprocessing.get_context("fork")
        self._together = self._processes.Barrier(WORKERS, timeout=PATIENCE)

    def train(self, batches_for: Callable[[int], Batches], checkpoint: Path) -> None:
        """Goes on from the checkpoint, if there is one."""
        for name, state in torch.load(checkpoint).items() if checkpoint.exists() else ():
            self._state[name].load_state_dict(state)
        for worker in range(1, WORKERS):
            self._processes.Process(target=self._work, args=(worker, batches_for, None), daemon=True).start()
        self._work(0, batches_for, checkpoint)

    def _work(self, worker: int, batches_for: Callable[[int], Batches], checkpoint: Path | None) -> None:
        seed, done, started = torch.initial_seed(), self._schedule.last_epoch, time.monotonic()
        totals: dict[str, float] = defaultdict(float)
        for step, batch in enumerate(islice(batches_for(worker), done, self._steps), done + 1):
            torch.manual_seed((seed * self._steps + step) * WORKERS + worker)  # So that a stop changes nothing.
            with low_precision():
                losses = Lesson(batch, self._networks, self._tokenise, self._general).losses()
            self._learn(worker, torch.stack(list(losses.values())).sum())
            for name, loss in losses.items():
                totals[name] += loss.item() / REPORT_EVERY
            if checkpoint and (step % REPORT_EVERY == 0 or step == self._steps):
                means = ", ".join(f"{name} {totals.pop(name):.3f}" for name in list(totals))
                print(f"step {step} of {self._steps}, {time.monotonic() - started:.0f} s: {means}", file=sys.stderr)
                torch.save({name: part.state_dict() for name, part in self._state.items()}, f"{checkpoint}.new")
                Path(f"{checkpoint}.new").replace(checkpoint)

    def _learn(self, worker: int, loss: torch.Tensor) -> None:
        own = torch.autograd.grad(loss, self._learning, materialize_grads=True)
        self._together.wait()  # The last step's gradients have been read.
        torch.cat([each.flatten() for each in own], out=self._gradients[worker])
        self._together.wait()
        means = self._gradients.mean(0).split([one.numel() for one in self._learning])
        for one, mean in zip(self._learning, means, strict=True):
            one.grad = mean.view_as(one)
        torch.nn.utils.clip_grad_norm_(self._learning, 5.0, foreach=True)
        self._optimiser.step()
        self._schedule.step()
