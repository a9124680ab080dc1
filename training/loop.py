"""The training loop."""

import re
import sys
import time
from collections import Counter
from itertools import islice
from pathlib import Path

import torch

from router.intent.tokens import Tokeniser
from training.batches import Batches
from training.losses import Lesson
from training.network import Networks
from training.packing import GeneralVectors

ENCODER_RATE = 2.8e-4
NEW_RATE = 1.2e-3
WARM_UP = 0.05
REPORT_EVERY = 50


def low_precision() -> torch.autocast:
    """Twice as fast where the processor has bfloat16, and far slower where it hasn't."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


def train(
    networks: Networks, batches: Batches, tokenise: Tokeniser, general: GeneralVectors, steps: int, checkpoint: Path
) -> None:
    """Goes on from the checkpoint, if there is one."""
    encoder, seed = networks.encoder, torch.initial_seed()
    new = [
        one for name, one in networks.named_parameters() if one.requires_grad and not re.search("tuned|learnt", name)
    ]
    rates = [(encoder.tuned.parameters(), ENCODER_RATE), (new, NEW_RATE), (encoder.learnt.parameters(), NEW_RATE / 3)]
    groups = [{"params": list(parameters), "lr": rate} for parameters, rate in rates]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP * steps), 1, 1.4 * (1 - step / steps))
    )
    parts = {"weights": networks, "optimiser": optimiser, "schedule": schedule}
    for name, state in torch.load(checkpoint).items() if checkpoint.exists() else ():
        parts[name].load_state_dict(state)  # type: ignore[attr-defined]
    totals, started = Counter[str](), time.monotonic()
    for step, batch in enumerate(islice(batches, schedule.last_epoch, steps), schedule.last_epoch + 1):
        torch.manual_seed(seed * steps + step)  # So that a run which was stopped ends as any other.
        with low_precision():
            losses = Lesson(batch, networks, tokenise, general).losses()
        optimiser.zero_grad()
        torch.stack(list(losses.values())).sum().backward()
        torch.nn.utils.clip_grad_norm_(networks.parameters(), 5.0, foreach=True)
        optimiser.step()
        schedule.step()
        totals.update({name: loss.item() for name, loss in losses.items()})
        if step % REPORT_EVERY == 0 or step == steps:
            means = ", ".join(f"{name} {total / REPORT_EVERY:.3f}" for name, total in totals.items())
            print(f"step {step} of {steps}, {time.monotonic() - started:.0f} s: {means}", file=sys.stderr, flush=True)
            totals.clear()
            torch.save({name: part.state_dict() for name, part in parts.items()}, checkpoint.with_suffix(".new"))  # type: ignore[attr-defined]
            checkpoint.with_suffix(".new").replace(checkpoint)
